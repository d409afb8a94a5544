#include "arpg/game/story/dialog.h"

static void apply(Dialog *dialog, const Effect *effect) {
    flags_apply(&dialog->flags, effect);
    if (dialog->world)
        world_apply_effect(dialog->world, effect);
}

static void turn_to(Dialog *dialog, int page) {
    dialog->page = page == NO_PAGE ? NULL : &dialog->speaker->pages[page];
    if (dialog->page)
        apply(dialog, &dialog->page->effect);
}

static void turn_to_opening(Dialog *dialog) {
    for (int page = 0; page < dialog->speaker->page_count; page++)
        if (dialog->speaker->pages[page].opening &&
            requirements_met(dialog->speaker->pages[page].when, &dialog->flags)) {
            turn_to(dialog, page);
            return;
        }
}

void dialog_open(Dialog *dialog, const World *world, int npc) {
    *dialog = (Dialog){.speaker = body_traits(world_peek(world, npc)), .flags = world->flags};
    turn_to_opening(dialog);
}

int dialog_options(const Dialog *dialog, const DialogOption *options[MAX_OPTIONS]) {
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

void dialog_run(World *world, int npc, const Command *command) {
    Dialog dialog = {
        .speaker = body_traits(world_peek(world, npc)), .flags = world->flags, .world = world};
    turn_to_opening(&dialog);
    for (int i = 0; i < command->choice_count && dialog.page; i++)
        dialog_choose(&dialog, command->choices[i]);
}
