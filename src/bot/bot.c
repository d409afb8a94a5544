#include "arpg/bot/bot.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"
#include "bot/dodge.h"
#include "bot/explore.h"
#include "bot/fight.h"
#include "bot/stance.h"
#include "bot/travel.h"

static const double PRESS_SECONDS = 0.15; // as a tap does on a terminal that reports no releases
static const double LOOT_UNITS = 4;
static const double BY_A_FRIEND_UNITS = 1.4;
static const double ON_THE_STAIRS_UNITS = 0.7;
static const double HEADWAY_UNITS = 1.5;
static const double STUCK_SECONDS = 4;
static const double FIDGET_SECONDS = 0.45;
static const double STALEMATE_SECONDS = 9;
static const double SHIFT_SECONDS = 1.05;
static const double PATIENCE_SECONDS = 150;

const char *const BOT_STYLE_NAMES[] = {"careful", "masher", "blind", "bomber", "no-upgrades", NULL};

struct Bot {
    Senses senses;
    Explorer explorer;
    Errand errand;
    uint64_t chosen_at; // the progress at which the errand was chosen
    double deadline;
    double lost_for; // with no way to the errand; a step or a blast may open one
    double near_for; // beside it, and yet not done
    const Stop *stop;
    int answers_given;
    uint8_t choice;
    arpg_command press; // the last
    int64_t next_press_tick;
    Vec last_place; // where the bot was when it last made headway
    double last_headway;
    double fruitless_for; // fighting, since a blow last told
};

Bot *bot_new(BotOptions options) {
    Bot *bot = memory_new(1, sizeof *bot);
    options.refuses_upgrades |= options.style == BOT_NO_UPGRADES;
    *bot = (Bot){.senses.options = options, .errand.body = ARPG_NOBODY, .stop = options.route};
    return bot;
}

void bot_free(Bot *bot) {
    chart_free(&bot->senses.chart);
    wayfinder_free(&bot->senses.finder);
    array_free(&bot->senses.sent);
    array_free(&bot->senses.threats);
    explorer_free(&bot->explorer);
    free(bot);
}

const Stop *bot_next_stop(const Bot *bot) {
    return bot->stop;
}

static double now(const Bot *bot) {
    return (double)bot->senses.seen->tick / bot->senses.seen->tick_rate;
}

// Both sides are deterministic, so only chance gets the bot out of a circle.
static arpg_command any_way(uint64_t seed) {
    return press_walk(way_of(random_between(&(Random){seed}, 0, WAYS - 1)));
}

static bool is_under_a_rotor(Senses *senses, Vec point) {
    Chart *chart = &senses->chart;
    chart->boxes.count = 0;
    chart_find_rotors(chart, (Aabb){point, point}, &chart->boxes);
    return chart->boxes.count;
}

static bool loot(Senses *senses, arpg_command *press) {
    EACH_SIGHTING (item, senses->seen)
        if (item->kind == ARPG_KIND_ITEM && !is_refused(senses, item) &&
            !is_under_a_rotor(senses, vec_of(item->at)) &&
            vec_distance(vec_of(item->at), vec_of(senses->seen->self.at)) < LOOT_UNITS &&
            travel_toward(senses, vec_of(item->at), LOOT_UNITS, press))
            return true;
    return false;
}

// It stands by a friend who has fallen, and on stairs that are waiting for the others.
static bool keep_company(Bot *bot, arpg_command *press) {
    Senses *senses = &bot->senses;
    EACH_SIGHTING (body, senses->seen) {
        const bool has_fallen = body->kind == ARPG_KIND_PLAYER && body->max_health && !body->health;
        if (!has_fallen && !(body->kind == ARPG_KIND_PORTAL && body->time_left > 0))
            continue;
        if (vec_distance(senses->stance.position, vec_of(body->at)) <
            (has_fallen ? BY_A_FRIEND_UNITS : ON_THE_STAIRS_UNITS)) {
            *press = (arpg_command){0};
            bot->last_headway = now(bot);
            return true;
        }
        if (travel_toward(senses, vec_of(body->at), HUGE_VAL, press))
            return true;
    }
    return false;
}

// A few steps any way get the bot off a snag, or off a portal that it must enter again.
static arpg_command fidget_if_stuck(Bot *bot, arpg_command press) {
    const Vec here = vec_of(bot->senses.seen->self.at);
    if (vec_distance(here, bot->last_place) > HEADWAY_UNITS) {
        bot->last_place = here;
        bot->last_headway = now(bot);
    }
    const double stuck = now(bot) - bot->last_headway;
    if (stuck < STUCK_SECONDS || fmod(stuck, STUCK_SECONDS) >= FIDGET_SECONDS)
        return press;
    return any_way((uint64_t)(bot->last_headway + stuck / STUCK_SECONDS));
}

static bool hunts(const Bot *bot) {
    return bot->errand.kind == ERRAND_BODY &&
           bot->senses.chart.notes.items[bot->errand.body].last.kind == ARPG_KIND_ENEMY;
}

// The dungeon's goals say when a set piece is under way.
static bool takes_care(const Bot *bot) {
    const BotStyle style = bot->senses.options.style;
    const char *goal = bot->senses.seen->goal.text;
    if (style == BOT_BLIND)
        return strstr(goal, ": defeat ") || strstr(goal, ": hold out");
    return style != BOT_MASHER && style != BOT_DASHING_MASHER;
}

// In a fight in which no blow tells, the bot shifts its ground, and now and then tries just to go
// on.
static bool fight(Bot *bot, arpg_command *press) {
    Senses *senses = &bot->senses;
    if (!takes_care(bot))
        return fight_by_mashing(senses, bot->errand.body, press);
    if (!fight_with_care(senses, bot->errand.body, press))
        return false;
    bot->fruitless_for += senses->press_seconds;
    const int round = (int)(bot->fruitless_for / STALEMATE_SECONDS);
    if (round && fmod(bot->fruitless_for, STALEMATE_SECONDS) < SHIFT_SECONDS &&
        !(press->presses & ARPG_ATTACK))
        *press = any_way((uint64_t)(now(bot) - bot->fruitless_for + 0.5) + (uint64_t)round);
    return round % 4 != 3 || hunts(bot);
}

static arpg_command choose_press(Bot *bot) {
    Senses *senses = &bot->senses;
    arpg_command press = {0};
    senses->stance = stance_foresee(senses);
    senses->sees_opening = false;
    bool is_busy = fight(bot, &press) || keep_company(bot, &press) || loot(senses, &press);
    if (!is_busy && errand_press(senses, &bot->errand, &press)) {
        is_busy = true;
        bot->near_for += senses->press_seconds * errand_is_near(senses, &bot->errand);
    }
    bot->lost_for = is_busy ? 0 : bot->lost_for + senses->press_seconds;
    if (!(press.presses & (ARPG_ATTACK | ARPG_INTERACT)))
        press = fidget_if_stuck(bot, press);
    if (bot->senses.options.style == BOT_DASHING_MASHER && press.presses & ARPG_ATTACK)
        press.presses |= ARPG_DASH;
    return takes_care(bot) ? dodge_or(senses, press) : press;
}

static void begin_errand(Bot *bot, Errand errand) {
    bot->errand = errand;
    bot->chosen_at = bot->senses.chart.progress;
    bot->senses.chart.has_news = false;
    bot->deadline = now(bot) + PATIENCE_SECONDS * (hunts(bot) ? 3 : 1);
    bot->lost_for = errand.kind ? 0 : bot->lost_for;
    bot->near_for = 0;
    bot->answers_given = 0;
}

static bool is_hopeless(const Bot *bot) {
    return now(bot) > bot->deadline || bot->lost_for > STUCK_SECONDS;
}

// Returns false when nothing has been left to try for a while.
static bool explore(Bot *bot) {
    Senses *senses = &bot->senses;
    Errand *errand = &bot->errand;
    const bool is_out_of_reach =
        bot->near_for > (errand->kind == ERRAND_BODY ? 2 * STUCK_SECONDS : 1);
    const bool is_over =
        errand->kind && (errand_is_done(senses, errand) || is_hopeless(bot) || is_out_of_reach);
    if (is_over)
        explore_finish(&bot->explorer, senses, errand);
    if (senses->seen->self.is_frozen) {
        errand->kind = is_over ? ERRAND_NONE : errand->kind;
        return true;
    }
    if (is_over || !errand->kind || bot->chosen_at != senses->chart.progress ||
        (senses->chart.has_news && !hunts(bot)))
        begin_errand(bot, explore_next(&bot->explorer, senses));
    return errand->kind || bot->lost_for <= STUCK_SECONDS;
}

// A minion and a drop have their owner's name, and come after it. Of two portals with one name, the
// nearer is the one on this side.
static int find_named(const arpg_observation *seen, const char *name) {
    const arpg_sighting *found = NULL;
    const Vec here = vec_of(seen->self.at);
    EACH_SIGHTING (body, seen)
        if (body->kind != ARPG_KIND_BOLT && body->kind != ARPG_KIND_BOMB &&
            strcmp(body->name, name) == 0 &&
            (!found ||
             (body->kind == ARPG_KIND_PORTAL &&
              vec_distance(vec_of(body->at), here) < vec_distance(vec_of(found->at), here))))
            found = body;
    return found ? found->body : ARPG_NOBODY;
}

// Returns false at the route's end, or at a stop that cannot be made.
static bool follow(Bot *bot) {
    Senses *senses = &bot->senses;
    if (bot->errand.kind && !errand_is_done(senses, &bot->errand))
        return !is_hopeless(bot);
    bot->stop += bot->errand.kind && senses->chart.notes.items[bot->errand.body].is_there;
    bot->errand.kind = ERRAND_NONE;
    if (senses->seen->self.is_frozen) // arriving may be what brings the next stop into the world
        return true;
    for (; bot->stop->name; bot->stop++) {
        const int body = find_named(senses->seen, bot->stop->name);
        if (bot->senses.options.until && strcmp(bot->stop->name, bot->senses.options.until) == 0)
            return false;
        if (body != ARPG_NOBODY) {
            begin_errand(bot, (Errand){.kind = ERRAND_BODY, .body = body});
            return true;
        }
    }
    return false;
}

static arpg_command answer(Bot *bot, const arpg_observation *seen) {
    const bool is_the_errand = seen->self.listener == bot->errand.body;
    bot->errand.is_done |= is_the_errand;
    if (!bot->stop)
        bot->choice = (uint8_t)explore_answer(&bot->explorer, &bot->senses.options, seen);
    else if (is_the_errand && bot->answers_given < COUNT_OF(bot->stop->answers))
        bot->choice = bot->stop->answers[bot->answers_given++];
    else
        bot->choice = 0;
    return (arpg_command){.choices = &bot->choice, .choice_count = bot->choice > 0};
}

static void take_in(Bot *bot, const arpg_observation *seen) {
    Senses *senses = &bot->senses;
    const int every = bot->senses.options.every;
    senses->seen = seen;
    senses->press_ticks = every * int_max(1, (int)lround(PRESS_SECONDS * seen->tick_rate) / every);
    senses->press_seconds = (double)senses->press_ticks / seen->tick_rate;
    senses->stride = seen->self.speed * senses->press_seconds;
    chart_update(&senses->chart, seen, bot->senses.options.sees_all);
    wayfinder_update(&senses->finder, &senses->chart, seen);
    while (senses->sent.count &&
           senses->sent.items[0].from_tick + senses->press_ticks <= seen->tick)
        memmove(senses->sent.items, senses->sent.items + 1,
                (size_t)--senses->sent.count * sizeof(Sent));
    for (int i = 0; i < seen->event_count; i++)
        if (text_find_name(seen->events[i].kind,
                           (const char *const[]){"hit", "critical", "kill", NULL}) >= 0)
            bot->fruitless_for = 0;
}

bool bot_decide(Bot *bot, const arpg_observation *seen, arpg_command *command) {
    if (seen->dialog.text) {
        *command = answer(bot, seen);
        return true;
    }
    take_in(bot, seen);
    if (seen->tick < bot->next_press_tick) {
        *command = (arpg_command){.dx = bot->press.dx, .dy = bot->press.dy};
        return true;
    }
    if (!(bot->stop ? follow(bot) : explore(bot)))
        return false;
    *command = bot->press = seen->self.is_frozen ? (arpg_command){0} : choose_press(bot);
    array_push(&bot->senses.sent, (Sent){*command, seen->tick + bot->senses.options.delay});
    bot->next_press_tick = seen->tick + bot->senses.press_ticks;
    return true;
}
