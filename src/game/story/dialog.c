#include "arpg/game/story/dialog.h"

#include "arpg/game/story/story.h"

static void apply(Dialog *dialog, const Effect *effect) {
    flags_apply(&dialog->flags, effect);
    dialog->hearts = dialog->hearts ? int_clamp(dialog->hearts + effect->hearts, 1, MAX_HEALTH) : 0;
    dialog->health =
        int_min(dialog->health + effect->heal + int_max(0, effect->hearts), dialog->hearts);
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

static Dialog unopened(DialogPages pages, const World *world, const Player *player) {
    return (Dialog){.pages = pages,
                    .flags = story_flags(world, player),
                    .health = player->entity->actor->health,
                    .hearts = player->hearts,
                    .refuses_idle_purchase = world->rules.refuses_idle_purchase};
}

void dialog_open(Dialog *dialog, DialogPages pages, const World *world, const Player *player) {
    *dialog = unopened(pages, world, player);
    turn_to(dialog, opening_page(dialog));
}

static bool is_ware(const Dialog *dialog, const DialogOption *option) {
    return dialog->page->is_shop && option->effect.take.count;
}

int dialog_options(const Dialog *dialog, const DialogOption *options[MAX_OPTIONS]) {
    assert(dialog->page && dialog->page->option_count <= MAX_OPTIONS);
    int count = 0;
    for (int i = 0; i < dialog->page->option_count; i++) {
        const DialogOption *option = &dialog->page->options[i];
        if (is_ware(dialog, option) || requirements_met(option->when, &dialog->flags))
            options[count++] = option;
    }
    return count;
}

static const Requirement *first_unmet(const Dialog *dialog, Requirements requirements) {
    for (int i = 0; i < requirements.count; i++)
        if (!requirements_met((Requirements){&requirements.items[i], 1}, &dialog->flags))
            return &requirements.items[i];
    return NULL;
}

static bool would_benefit(const Dialog *dialog, const Effect *effect) {
    return effect->give.count || effect->hearts || effect->checkpoint || effect->win ||
           (effect->heal && dialog->health < dialog->hearts) || first_unmet(dialog, effect->refill);
}

// The goods may be in the option's own effect, or in that of the page that it leads to.
static RefusalKind refuse_if_idle(const Dialog *dialog, const DialogOption *option) {
    const Effect *first = &option->effect;
    const Effect *then =
        option->next == NO_PAGE ? first : &dialog->pages.items[option->next].effect;
    if (!first->take.count || would_benefit(dialog, first) || would_benefit(dialog, then))
        return REFUSAL_NONE;
    if (first->heal || then->heal)
        return REFUSAL_FULL_HEALTH;
    return first->refill.count || then->refill.count ? REFUSAL_FULL_STOCK : REFUSAL_NONE;
}

Refusal dialog_refusal(const Dialog *dialog, const DialogOption *option) {
    const Requirement *unmet = first_unmet(dialog, option->when);
    if (!unmet && is_ware(dialog, option))
        unmet = first_unmet(dialog, option->effect.take);
    if (unmet)
        return (Refusal){REFUSAL_UNMET, unmet};
    return (Refusal){dialog->refuses_idle_purchase ? refuse_if_idle(dialog, option) : REFUSAL_NONE,
                     NULL};
}

void dialog_choose(Dialog *dialog, int choice) {
    const DialogOption *options[MAX_OPTIONS];
    const int count = dialog_options(dialog, options);
    if (choice < 1 || choice > count) {
        dialog->said = NULL;
        turn_to(dialog, !count && choice == 1 ? dialog->page->next : NO_PAGE);
        return;
    }
    const DialogOption *option = options[choice - 1];
    if (dialog_refusal(dialog, option).kind)
        return;
    apply(dialog, &option->effect);
    dialog->said = option->effect.say;
    if (option->next != NO_PAGE || !is_ware(dialog, option))
        turn_to(dialog, option->next);
}

static void note_offers(const Dialog *dialog) {
    const DialogOption *options[MAX_OPTIONS];
    const int count =
        dialog->page && dialog->world->level->one_life ? dialog_options(dialog, options) : 0;
    for (int i = 0; i < count; i++)
        flags_apply(&dialog->player->journal.offered, &(Effect){.refill = options[i]->effect.give});
}

void dialog_run(DialogPages pages, World *world, Player *player, const Command *command) {
    Dialog dialog = unopened(pages, world, player);
    dialog.world = world;
    dialog.player = player;
    turn_to(&dialog, opening_page(&dialog));
    note_offers(&dialog);
    for (int i = 0; i < command->choice_count && dialog.page; i++)
        dialog_choose(&dialog, command->choices[i]);
}
