#include "bot.h"

#include "arpg/grade/game.h"

const Stop *bot_play(World *world, BotOptions options, InputLog *inputs) {
    const bool sees_all = options.route || !world->level->has_fog;
    options.every = PRESS_TICKS;
    options.delay = DELAY_TICKS;
    options.sees_all = sees_all;
    Bot *bot = bot_new(options);
    Game game = {.world = world,
                 .log = inputs,
                 .pilot = pilot_of_bot(bot),
                 .every = PRESS_TICKS,
                 .delay = DELAY_TICKS,
                 .sees_all = sees_all,
                 .last_tick = world->tick + MAX_TICKS};
    while (game_advance(&game))
        continue;
    const Stop *stop = bot_next_stop(bot);
    game.pilot->free(game.pilot);
    game_free(&game);
    return stop;
}

const Stop *bot_follow(World *world, BotStyle style, const Stop *route, const char *until,
                       InputLog *inputs) {
    return bot_play(world, (BotOptions){.style = style, .route = route, .until = until}, inputs);
}

void bot_explore(World *world, BotStyle style, InputLog *inputs) {
    bot_follow(world, style, NULL, NULL, inputs);
}
