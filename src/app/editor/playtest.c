#include "app/editor/workspace.h"

#include "arpg/game/party.h"
#include "arpg/host/result.h"

// It is as slow as a person on a poor line, so what it wins is fair.
static const double PRESS_SECONDS = 0.15;
static const double DELAY_SECONDS = 0.3;
static const double STEP_UNITS = 0.2;
enum { MAX_SECONDS = 1200, PRESSES_AT_A_TIME = 20 };

static void stop(Playtest *playtest) {
    if (!playtest->run)
        return;
    playtest->game.pilot->free(playtest->game.pilot);
    game_free(&playtest->game);
    input_log_free(&playtest->log);
    run_free(playtest->run);
    playtest->run = NULL;
}

void playtest_free(Playtest *playtest) {
    stop(playtest);
    array_free(&playtest->trail.route);
    array_free(&playtest->trail.hurts);
    *playtest = (Playtest){0};
}

void playtest_start(Workspace *workspace) {
    Playtest *playtest = &workspace->playtest;
    Problems problems = {0};
    playtest_free(playtest);
    playtest->run = workspace_open_world(workspace, (Start){0}, 0, &problems);
    if (!playtest->run) {
        app_notice_problems(workspace->app, &problems);
        return;
    }
    problems_free(&problems); // they are among the findings
    World *world = playtest->run->world;
    const BotOptions options = {.every = (int)ceil(PRESS_SECONDS * world->tick_rate),
                                .delay = (int)ceil(DELAY_SECONDS * world->tick_rate),
                                .sees_all = !world->level->has_fog};
    playtest->game = (Game){world,
                            &playtest->log,
                            pilot_of_bot(bot_new(options)),
                            options.every,
                            options.delay,
                            options.sees_all,
                            .last_tick = (int64_t)MAX_SECONDS * world->tick_rate};
    array_push(&playtest->trail.route, player_position(party_first(world)));
    editor_say(&workspace->editor, "The bot is playing. {editor.cancel} stops it.");
}

// Fills in the steps, unless it has gone through a portal.
static void extend_trail(BotTrail *trail, const Player *player) {
    const Vec from = *array_last(&trail->route);
    const Vec to = player_position(player);
    const int steps = player->portal ? 1 : (int)fmin(vec_distance(from, to) / STEP_UNITS, 10);
    for (int step = 1; step <= steps; step++)
        array_push(&trail->route,
                   vec_add(from, vec_scale(vec_sub(to, from), (double)step / steps)));
    while (trail->hurts.count < player->tally.hits)
        array_push(&trail->hurts, to);
}

static void report(Workspace *workspace) {
    Playtest *playtest = &workspace->playtest;
    const World *world = playtest->run->world;
    const Vec end = player_position(party_first(world));
    const int hits = playtest->trail.hurts.count;
    array_push(&playtest->trail.route, end);
    playtest->trail.ends_badly = world->outcome != OUTCOME_WON;
    Buffer text = {0};
    buffer_add_text(&text, world->outcome == OUTCOME_WON    ? "The bot won"
                           : world->outcome == OUTCOME_LOST ? "The bot fell (X)"
                           : playtest->game.has_stopped     ? "The bot got stuck (X)"
                                                            : "The bot ran out of time (X)");
    if (playtest->trail.ends_badly)
        workspace_describe_point(workspace, &playtest->run->level, end, &text);
    buffer_add_text(&text, " after ");
    result_add_time(&text, (double)world->tick / world->tick_rate);
    buffer_format(&text, ". It was hurt (*) %d time%s.%s {editor.cancel} hides its route (+).",
                  hits, hits == 1 ? "" : "s",
                  world->level->can_be_won ? ""
                                           : " Nothing wins the game yet: add an exit or a boss.");
    app_notice(workspace->app, "%s", text.data);
    buffer_free(&text);
}

bool playtest_work(Workspace *workspace) {
    Playtest *playtest = &workspace->playtest;
    for (int i = 0; playtest->run && i < PRESSES_AT_A_TIME; i++) {
        workspace->app->dirty = true;
        if (game_advance(&playtest->game)) {
            extend_trail(&playtest->trail, party_first(playtest->run->world));
        } else {
            report(workspace);
            stop(playtest);
        }
    }
    return playtest->run;
}
