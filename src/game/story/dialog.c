#include "arpg/game/story/dialog.h"

#include "arpg/game/story/story.h"

static void apply(Dialog *dialog, const Effect *effect) {
    flags_apply(&dialog->flags, effect);
    if (dialog->world)
        story_apply_effect(dialog->world, dialog->player, effect);
}

static void turn_to(Dialog *dialog, int page) {
    assert(page < dialog->pages.count);
    dialog->page = page == NO_PAGE ? NULL : &dialog->pages.items[page];
    if (dialog->page)
        apply(dialog, &dialog->page->effect);
}

static int opening_page(const Dialog *dialog) {
    for (int page = 0; page < dialog->pages.count; page++)
        if (dialog->pages.items[page].opening &&
            requirements_met(dialog->pages.items[page].when, &dialog->flags))
            return page;
    return NO_PAGE;
}

void dialog_open(Dialog *dialog, DialogPages pages, const World *world, const Player *player) {
    *dialog = (Dialog){.pages = pages, .flags = story_flags(world, player)};
    turn_to(dialog, opening_page(dialog));
}

int dialog_options(const Dialog *dialog, const DialogOption *options[MAX_OPTIONS]) {
    assert(dialog->page && dialog->page->option_count <= MAX_OPTIONS);
    int count = 0;
    for (int i = 0; i < dialog->page->option_count; i++)
        if (requirements_met(dialog->page->options[i].when, &dialog->flags))
            options[count++] = &dialog->page->options[i];
    return count;
}

void dialog_choose(Dialog *dialog, int choice) {
    const DialogOption *options[MAX_OPTIONS];
    const int count = dialog_options(dialog, options);
    if (choice >= 1 && choice <= count) {
        apply(dialog, &options[choice - 1]->effect);
        turn_to(dialog, options[choice - 1]->next);
    } else {
        turn_to(dialog, !count && choice == 1 ? dialog->page->next : NO_PAGE);
    }
}

void dialog_run(DialogPages pages, World *world, Player *player, const Command *command) {
    Dialog dialog = {
        .pages = pages, .flags = story_flags(world, player), .world = world, .player = player};
    turn_to(&dialog, opening_page(&dialog));
    for (int i = 0; i < command->choice_count && dialog.page; i++)
        dialog_choose(&dialog, command->choices[i]);
}
