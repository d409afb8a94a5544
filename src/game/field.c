// The tables of keys that the kinds share with each other, and with the rest of the level format.
#include "arpg/game/field.h"

#include "arpg/game/combat/attack.h"
#include "arpg/game/combat/rotor.h"
#include "arpg/game/story/dialog.h"

// clang-format off
const Field EFFECT_FIELDS[] = {
    {"say", FIELD_TEXT, "Shows this on the message line.", .high = MAX_LINE_BYTES},
    {"give", FIELD_FLAGS, "Adds to these flags or items.", .high = MAX_REQUIREMENTS},
    {"take", FIELD_FLAGS, "Takes from these flags or items, before any are given.", .high = MAX_REQUIREMENTS},
    {"heal", FIELD_INT, "Hearts restored.", .high = MAX_HEALTH},
    {"hearts", FIELD_INT, "Hearts added to the most that Link can have, or taken from it.", .low = -MAX_HEALTH, .high = MAX_HEALTH},
    {"checkpoint", FIELD_BOOL, .about = "A retry starts where Link is now."},
    {"win", FIELD_BOOL, .about = "Ends the game: the level is won."},
    {"refill", FIELD_FLAGS, "Raises flags to these counts.", .high = MAX_REQUIREMENTS, .format = 2},
    {"banner", FIELD_TEXT, "Shown in a box over the picture.", .high = MAX_LINE_BYTES, .format = 2},
    {"show", FIELD_CHOICE, "A ring of light round Link, or a sunrise.", .format = 2,
     .names = FIELD_NAMES("none", "glow", "dawn")},
    {"gather", FIELD_BOOL, "Brings the other players to this one, and it happens to them too.", .format = 3},
    {0}};

static const Field OPTION[] = {
    {"text", FIELD_TEXT, "What the player may answer.", .high = MAX_LINE_BYTES, .required = true},
    {"when", FIELD_CONDITION, "It is offered only while this holds.", .high = MAX_REQUIREMENTS},
    {"do", FIELD_RECORD, "What happens when it is chosen.", AS_EFFECT},
    {"goto", FIELD_TEXT, "The id of the next page. Without it the talk ends.", .high = MAX_NAME_BYTES},
    {0}};

const Field PAGE_FIELDS[] = {
    {"text", FIELD_TEXT, "What is said.", .high = MAX_TEXT_BYTES, .required = true},
    {"id", FIELD_TEXT, "For goto. With an id and no when, only a goto reaches the page.", .high = MAX_NAME_BYTES},
    {"when", FIELD_CONDITION, "A talk may open here while this holds.", .high = MAX_REQUIREMENTS},
    {"do", FIELD_RECORD, "What happens when it is shown.", AS_EFFECT},
    {"options", FIELD_LIST, "The player's answers.", .high = MAX_OPTIONS,
     .item = LIST_ITEM(FIELD_RECORD, "An answer.", RECORD_OF("option", OPTION))},
    {"goto", FIELD_TEXT, "The id of the next page, where there are no options.", .high = MAX_NAME_BYTES},
    {"shop", FIELD_BOOL, "Its answers that take something are always listed, and buying stays on it.", .format = 3},
    {0}};
const Field EFFECT_FIELD = {"item", FIELD_RECORD, "An effect.", AS_EFFECT};

const Field PAGE_FIELD = {"item", FIELD_RECORD, "A talk opens on the first page whose when holds.",
    RECORD_OF("page", PAGE_FIELDS)};

static const Field ATTACK[] = {
    {"style", FIELD_CHOICE, "How it strikes; lunge unless given. The last three need format 2.",
     .names = FIELD_NAMES("lunge", "shoot", "spin", "charge", "bomb", "summon")},
    {"range", FIELD_REAL, "It starts within this distance.", .low = 0.5, .high = 30},
    {"windup", FIELD_REAL, "Seconds of warning.", .low = 0.05, .high = 10},
    {"recover", FIELD_REAL, "Seconds of standing open afterwards.", .low = 0.05, .high = 10},
    {"bolts", FIELD_INT, "In one volley, when it shoots.", .low = 1, .high = MAX_BOLTS},
    {"minions", FIELD_INT, "The most at one time, when it summons.", 1, MAX_MINIONS, .format = 2},
    {"pause", FIELD_REAL, "Seconds of walking before the next.", 0, 30, .format = 2},
    {"launch", FIELD_BOOL, "It sends a player flying.", .format = 3},
    {"spills", FIELD_SURFACE, "The surface that it leaves where it ends.", .high = MAX_NAME_BYTES, .format = 3},
    {0}};
const Field ATTACK_FIELD = {"item", FIELD_RECORD, "An attack.", RECORD_OF("attack", ATTACK)};

static const Field PHASE[] = {
    {"health", FIELD_INT, "The phase begins when its health has fallen this low.", 1, MAX_HEALTH,
     .required = true},
    {0}};
const Field PHASE_FIELD = {"item", FIELD_TRAITS, "What it does not give stays as in the phase before.",
    RECORD_OF("phase", PHASE),
    .names = FIELD_NAMES("health", "do", "attacks", "speed", "steady", "armor", "shield", "keepAway", "trail")};

static const Field PART[] = {
    {"length", FIELD_REAL, "Outward from its owner; 2 unless given.", .low = 0.2, .high = MAX_PART_UNITS},
    {"width", FIELD_REAL, "Across that; 0.4 unless given.", .low = 0.2, .high = MAX_PART_UNITS},
    {"distance", FIELD_REAL, "From its owner's centre to its own; 1.5 unless given.", .low = 0, .high = MAX_PART_UNITS},
    {"angle", FIELD_REAL, "Degrees from its owner's front.", .low = -360, .high = 360},
    {"spin", FIELD_REAL, "Degrees a second. With none, it turns as its owner does.", .low = -MAX_SPIN, .high = MAX_SPIN},
    {"damage", FIELD_INT, "Hearts taken by its touch. With none, it stops blows instead.", .low = 0, .high = MAX_HEALTH},
    {"health", FIELD_INT, "The damage that breaks it. With none, nothing does.", .low = 0, .high = MAX_HEALTH},
    {"below", FIELD_INT, "It comes when its owner's health is this low.", .low = 1, .high = MAX_HEALTH},
    {"look", FIELD_CHOICE, "How it is drawn.", .names = LOOK_NAMES},
    {"title", FIELD_TEXT, "What the player sees it called.", .high = MAX_LINE_BYTES},
    {0}};
const Field PART_FIELD = {"item", FIELD_RECORD, "A box that turns about its owner.", RECORD_OF("part", PART)};

const char *const MINION_KEYS[] = {"look", "title", "glyph", "color", "light", "health", "damage", "speed",
    "attacks", "steady", "armor", "shield", "keepAway", "pathfinder", "hardy", "trail", "spills", "explodes",
    "badge", "spread", NULL};

const Field DRAWING_FIELD = {"item", FIELD_TEXT, "Rows of characters, parted by \\n.", .high = MAX_TEXT_BYTES};
// clang-format on
