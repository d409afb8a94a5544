// Several bots in one world, each with its own observations and its own late commands.
#include "bot.h"

#include "arpg/agent/observer.h"
#include "arpg/agent/turn.h"
#include "arpg/game/party.h"

typedef struct Member {
    Bot *bot;
    Observer observer;
    Turn turn;
    int64_t observed_at;
    Command sent[DELAY_TICKS / PRESS_TICKS]; // by the turn at which each arrives
    Command held;
    bool is_lost; // it found nothing to try at its last turn
} Member;

static Command ask(Member *member, World *world, int number) {
    const ObserverRequest request = {world, &member->turn.dialog, member->observed_at,
                                     .player = number};
    arpg_command answer = {0};
    member->is_lost = !bot_decide(member->bot, observe(&member->observer, &request), &answer);
    member->observed_at = world->tick;
    return command_from_public(&answer);
}

// As for one bot alone, a dialog takes no time.
static Command take_turn(Member *member, World *world, int number) {
    Command *slot = &member->sent[world->tick / PRESS_TICKS % COUNT_OF(member->sent)];
    Command due = *slot;
    *slot = world_player(world, number)->has_fallen ? (Command){0} : ask(member, world, number);
    member->held = (Command){.dx = due.dx, .dy = due.dy};
    turn_prepare(&member->turn, world, number, &due, 1);
    while (turn_is_waiting(&member->turn)) {
        due = ask(member, world, number);
        turn_prepare(&member->turn, world, number, &due, 1);
    }
    return turn_command(&member->turn);
}

static bool goes_on(const World *world, const Member *members, int count) {
    bool has_a_plan = false;
    for (int number = 0; number < count; number++)
        has_a_plan |= !members[number].is_lost;
    return has_a_plan && world->outcome == OUTCOME_PLAYING && world->tick < MAX_TICKS;
}

void bot_play_together(World *world, BotOptions options, int count, int first_hero,
                       InputLog *inputs) {
    Member members[MAX_PLAYERS] = {0};
    uint8_t heroes[MAX_PLAYERS] = {0};
    Commands commands = {0};
    options.every = PRESS_TICKS;
    options.delay = DELAY_TICKS;
    for (int number = 0; number < count; number++) {
        members[number].bot = bot_new(options);
        heroes[number] = (uint8_t)((first_hero + number) % MAX_PLAYERS + 1);
        if (number)
            commands.of[number] =
                (Command){.join = true, .choices = &heroes[number], .choice_count = 1};
    }
    while (goes_on(world, members, count)) {
        input_log_record(inputs, world->tick, &commands);
        world_step(world, &commands);
        for (int number = 0; number < count; number++)
            commands.of[number] = world->tick % PRESS_TICKS
                                      ? members[number].held
                                      : take_turn(&members[number], world, number);
    }
    for (int number = 0; number < count; number++) {
        bot_free(members[number].bot);
        observer_free(&members[number].observer);
    }
}
