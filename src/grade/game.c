#include "arpg/grade/game.h"

typedef struct BotPilot {
    Pilot base;
    Bot *bot;
} BotPilot;

static bool ask_bot(Pilot *pilot, const arpg_observation *seen, Command *command, Buffer *failure) {
    (void)failure;
    arpg_command answer = {0};
    const bool goes_on = bot_decide(((BotPilot *)pilot)->bot, seen, &answer);
    *command = command_from_public(&answer);
    return goes_on;
}

static void free_bot(Pilot *pilot) {
    bot_free(((BotPilot *)pilot)->bot);
    free(pilot);
}

Pilot *pilot_of_bot(Bot *bot) {
    BotPilot *pilot = memory_new(1, sizeof *pilot);
    *pilot = (BotPilot){{ask_bot, free_bot}, bot};
    return &pilot->base;
}

static bool ask(Game *game, Command *command) {
    const arpg_observation *seen =
        observe(&game->observer, &(ObserverRequest){game->world, &game->turn.dialog,
                                                    game->observed_at, .is_whole = game->sees_all});
    game->observed_at = game->world->tick;
    game->has_stopped = !game->pilot->decide(game->pilot, seen, command, &game->failure);
    return !game->has_stopped;
}

static void send(Game *game, const Command *command) {
    Delayed delayed = {.due = game->world->tick + game->delay, .command = *command};
    delayed.command.choice_count = int_min(command->choice_count, MAX_TURN_ANSWERS);
    for (int i = 0; i < delayed.command.choice_count; i++)
        delayed.choices[i] = command->choices[i];
    array_push(&game->delayed, delayed);
}

// Until the next command arrives, or until `end`. A dialog stops time, so its answers are not late.
static void play_until(Game *game, int64_t end) {
    Delayed now = {.command = game->held};
    if (game->delayed.count && game->delayed.items[0].due <= game->world->tick) {
        now = game->delayed.items[0];
        memmove(game->delayed.items, game->delayed.items + 1,
                (size_t)--game->delayed.count * sizeof now);
    }
    if (game->delayed.count && game->delayed.items[0].due < end)
        end = game->delayed.items[0].due;
    Command command = now.command;
    command.choices = now.choices;
    game->held = (Command){.dx = command.dx, .dy = command.dy};
    do
        turn_take(&game->turn, game->world, &command, end - game->world->tick, game->log);
    while (turn_is_waiting(&game->turn) && ask(game, &command));
}

static bool goes_on(const Game *game, int64_t end) {
    return !game->has_stopped && game->world->outcome == OUTCOME_PLAYING && game->world->tick < end;
}

bool game_advance(Game *game) {
    Command command;
    if (!goes_on(game, game->last_tick) || !ask(game, &command))
        return false;
    send(game, &command);
    const int64_t end = game->world->tick + game->every < game->last_tick
                            ? game->world->tick + game->every
                            : game->last_tick;
    while (goes_on(game, end))
        play_until(game, end);
    return true;
}

void game_free(Game *game) {
    observer_free(&game->observer);
    array_free(&game->delayed);
    buffer_free(&game->failure);
}
