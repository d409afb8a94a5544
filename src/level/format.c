// The table of keys. Each record comes before those that hold it.
#include "arpg/level/format.h"

#include "arpg/level/compile.h"

// clang-format off
#define LINE .high = MAX_LINE_BYTES
#define NAME .high = MAX_NAME_BYTES
#define TEXT .high = MAX_TEXT_BYTES
#define LOOKS .names = LOOK_NAMES
#define SOME .high = MAX_REQUIREMENTS
#define COORDINATE -MAX_COORDINATE, MAX_COORDINATE, .required = true
#define SIZE 0, MAX_WORLD_UNITS
#define Y_UP {"yUp", FIELD_FALSE, .about = "Always false: y grows down."}

static const Field POINT[] = {
    {"x", FIELD_REAL, "Grows to the right.", COORDINATE},
    {"y", FIELD_REAL, "Grows down.", COORDINATE},
    {0}};
const Field POINT_FIELD = {"point", FIELD_POINT, "A point.", .members = POINT};

static const Field RECT[] = {
    {"x", FIELD_REAL, "Its left edge.", COORDINATE},
    {"y", FIELD_REAL, "Its top edge.", COORDINATE},
    {"width", FIELD_REAL, "In units.", SIZE, .required = true},
    {"height", FIELD_REAL, "In units.", SIZE, .required = true},
    Y_UP,
    {0}};
const Field RECT_FIELD = {"rect", FIELD_RECORD, "A rectangle.", RECORD_OF("rect", RECT)};

static const Field PLACED_RECT[] = {
    {"x", FIELD_REAL, "Its left edge.", COORDINATE},
    {"y", FIELD_REAL, "Its top edge.", COORDINATE},
    {"width", FIELD_REAL, "In units. An actor needs none.", SIZE, .required = false},
    {"height", FIELD_REAL, "In units. An actor needs none.", SIZE, .required = false},
    Y_UP,
    {0}};

static const Field ROTATED_RECT[] = {
    {"cx", FIELD_REAL, "Its centre, across.", COORDINATE},
    {"cy", FIELD_REAL, "Its centre, down.", COORDINATE},
    {"width", FIELD_REAL, "In units.", SIZE, .required = true},
    {"height", FIELD_REAL, "In units.", SIZE, .required = true},
    {"angle", FIELD_REAL, "Degrees, counter-clockwise on the screen.", COORDINATE},
    Y_UP,
    {0}};

#define CATEGORY {"category", FIELD_CATEGORY, "What it is.", .required = true}
#define OBJECT_NAME {"name", FIELD_TEXT, "Pairs two portals, and names it for goals and messages.", NAME}

static const Field OBJECT[] = {
    CATEGORY,
    OBJECT_NAME,
    {"rect", FIELD_RECORD, "Its shape, as a rectangle.", RECORD_OF("placedRect", PLACED_RECT)},
    {"rotRect", FIELD_RECORD, "Its shape, as a rotated box.", RECORD_OF("rotRect", ROTATED_RECT)},
    {"multiline", FIELD_LIST, "Its shape, as a wall 0.1 thick along each segment.",
     .high = MAX_JSON_ITEMS, .item = &POINT_FIELD},
    {"patrolRect", FIELD_RECORD, "The rectangle whose corners a soldier walks.", RECORD_OF("rect", RECT)},
    {"at", FIELD_POINT, "Its shape, as the centre of an actor or of a box of 1 by 1.", .format = 1},
    {0}};
const Field OBJECT_FIELD = {"object", FIELD_OBJECT, "An object.", RECORD_OF("object", OBJECT)};

static const Field LEGEND_OBJECT[] = {CATEGORY, OBJECT_NAME, {0}};
#define LEGEND_OBJECT_ROW {"object", FIELD_OBJECT, "Placed on each such tile.", RECORD_OF("tileObject", LEGEND_OBJECT)}
const Field LEGEND_OBJECT_FIELD = LEGEND_OBJECT_ROW;

static const Field SYMBOL[] = {
    {"ground", FIELD_CHOICE, "The look of the ground.", LOOKS},
    {"wall", FIELD_CHOICE, "Makes it solid, with this look.", LOOKS},
    {"low", FIELD_BOOL, .about = "Sight and bolts pass over the wall."},
    LEGEND_OBJECT_ROW,
    {0}};

static const Field TERRAIN[] = {
    {"at", FIELD_POINT, .about = "Its top-left corner."},
    {"ground", FIELD_CHOICE, "The look under its walls and objects; grass unless given.", LOOKS},
    {"rows", FIELD_LIST, "Of equal length. Each character is one unit.", .high = MAX_WORLD_UNITS,
     .required = true, .item = LIST_ITEM(FIELD_TEXT, "Characters of the legend.", .high = MAX_JSON_STRING_BYTES)},
    {0}};

static const Field PERKS[] = {
    {"reach", FIELD_REAL, "Units added to the sword's reach.", .high = MAX_EXTRA_UNITS},
    {"blastRadius", FIELD_REAL, "Units added to the blast of the player's bombs.", .high = MAX_EXTRA_UNITS},
    {"opening", FIELD_INT, "Added to the factor of a blow at an open enemy.", .high = 9},
    {"arrowDamage", FIELD_INT, "More damage for each arrow.", .high = MAX_HEALTH},
    {"fan", FIELD_INT, "More arrows in each shot.", .high = MAX_FAN},
    {"whirl", FIELD_BOOL, .about = "The sword goes all round."},
    {"quickDash", FIELD_BOOL, .about = "The dash is ready after 0.6 s."},
    {"pierce", FIELD_BOOL, .about = "Arrows fly on through enemies."},
    {"reflect", FIELD_BOOL, .about = "The sword sends bolts back."},
    {"bombproof", FIELD_BOOL, .about = "No bomb hurts the player."},
    {0}};

static const Field TRIGGER[] = {
    {"on", FIELD_CHOICE, "What sets it off.", .required = true,
     .names = FIELD_NAMES("swing", "dash", "opening", "kill", "hurt")},
    {"every", FIELD_INT, "It acts once in so many.", .low = 1, .high = 999},
    {"do", FIELD_RECORD, "What happens.", AS_EFFECT},
    {"burst", FIELD_INT, "Damage to the enemies near.", .high = MAX_HEALTH},
    {"volley", FIELD_INT, "Free arrows.", .high = MAX_VOLLEY},
    {"daze", FIELD_REAL, "Seconds in which the enemies near start no attack.", .high = 10},
    {0}};

static const Field CARRIED_ITEM[] = {
    {"name", FIELD_TEXT, "What the inventory calls it. Without one it is not listed.", NAME},
    {"about", FIELD_TEXT, "Its line in the inventory.", LINE},
    {"look", FIELD_CHOICE, "How it is drawn.", LOOKS},
    {"damage", FIELD_INT, "Added to the sword's while it is carried.", .high = MAX_HEALTH},
    {"light", FIELD_REAL, "The radius lit round Link while it is carried.", .high = MAX_LIGHT_UNITS},
    {"do", FIELD_RECORD, "What happens on picking one up.", AS_EFFECT},
    {"counter", FIELD_BOOL, "The top line counts it.", .format = 2},
    {"perks", FIELD_RECORD, "What it adds while it is carried.", .format = 2, RECORD_OF("perks", PERKS)},
    {"trigger", FIELD_RECORD, "What it does on an event.", .format = 2, RECORD_OF("trigger", TRIGGER)},
    {"points", FIELD_INT, "Of the score, for each.", .high = 100000, .format = 2},
    {0}};

static const Field GOAL[] = {
    {"text", FIELD_TEXT, "What the top line tells the player to do.", LINE, .required = true},
    {"when", FIELD_CONDITION, "It is the goal only while this holds.", SOME},
    {"at", FIELD_TARGET, .about = "The screen shows the way to it. A name needs format 2."},
    {0}};

static const Field PLACE[] = {
    {"text", FIELD_TEXT, "Its name.", NAME, .required = true},
    {"at", FIELD_POINT, "Where the name stands.", .required = true},
    {0}};

static const Field SCENE[] = {
    {"rect", FIELD_RECORD, "The world, which grows to hold every object.", RECORD_OF("rect", RECT)},
    // The slack lets in a dt that went through a float, as upstream's editor saves it.
    {"dt", FIELD_REAL, "Seconds a tick; 0.01 unless given.", .low = 0.99999 / MAX_TICK_RATE,
     .high = 1.00001 / MIN_TICK_RATE},
    {"backgroundColor", FIELD_LIST, "Upstream's; of no effect.", .high = 4,
     .item = LIST_ITEM(FIELD_REAL, "A channel.", .high = 255)},
    {"view", FIELD_IGNORED, .about = "Upstream's; of no effect."},
    {"pixelUnitSize", FIELD_IGNORED, .about = "Upstream's; of no effect."},
    {0}};

static const Field BACKGROUND[] = {
    {"rect", FIELD_RECORD, "The ground that it covers.", .required = true, RECORD_OF("rect", RECT)},
    {"sprite", FIELD_TEXT, "Grass, unless this has house, room, cave, dungeon or castle in it.", TEXT},
    {"layer", FIELD_IGNORED, .about = "Upstream's; of no effect."},
    {0}};

static const Field TOP[] = {
    {"title", FIELD_TEXT, "The level's name in menus.", NAME, .format = 1},
    {"ending", FIELD_TEXT, "Shown on winning.", TEXT, .format = 1},
    {"goals", FIELD_LIST, "The first whose when holds is shown to the player.", .high = 256, .format = 1,
     .item = LIST_ITEM(FIELD_RECORD, "A goal.", RECORD_OF("goal", GOAL))},
    {"items", FIELD_MAP, "The flags that the player can see, each under its name.", .high = MAX_FLAGS,
     .format = 1, .item = LIST_ITEM(FIELD_RECORD, "An item.", RECORD_OF("item", CARRIED_ITEM))},
    {"onRetry", FIELD_RECORD, "What happens on going back to the checkpoint.", .format = 1,
     AS_EFFECT},
    {"places", FIELD_LIST, "Names on the map, shown once seen.", .high = 256, .format = 2,
     .item = LIST_ITEM(FIELD_RECORD, "A name on the map.", RECORD_OF("place", PLACE))},
    {"secrets", FIELD_CONDITION, "The ending counts those that hold.", SOME, .format = 2},
    {"oneLife", FIELD_BOOL, "There is no retry, and the end shows a score.", .format = 2},
    {"fog", FIELD_BOOL, "The picture shows only what is in sight, and what has been seen.", .format = 3},
    {"seed", FIELD_TEXT, "What the level was generated from.", NAME, .format = 2},
    {"lesson", FIELD_TEXT, "Opens the debug pane with this text.", TEXT, .format = 1},
    {"layers", FIELD_TEXT, "The pane's layers, parted by commas.", LINE, .format = 1},
    {"zoom", FIELD_TEXT, "The pane's zoom, such as 4x2, 1/2 or world.", NAME, .format = 1},
    {"legend", FIELD_MAP, "What each character of the terrain is.", .high = MAX_SYMBOLS, .format = 1,
     .item = LIST_ITEM(FIELD_RECORD, "A kind of tile.", RECORD_OF("symbol", SYMBOL), .shorthand = &SYMBOL[0])},
    {"terrain", FIELD_LIST, "Ground and walls, as rows of characters.", .high = 256, .format = 1,
     .item = LIST_ITEM(FIELD_RECORD, "A block of tiles.", RECORD_OF("terrain", TERRAIN))},
    {"arpg", FIELD_INT, "The format's version. Without it the level is in upstream's.", .low = 1,
     .high = LEVEL_FORMAT},
    {"objects", FIELD_LIST, "All that has a shape.", .high = MAX_JSON_ITEMS, .item = &OBJECT_FIELD},
    {"categories", FIELD_LIST, "Names, for objects that give their category as an index.", .high = 1000,
     .item = LIST_ITEM(FIELD_TEXT, "A category.", NAME)},
    {"scene", FIELD_RECORD, "The size of the world, and the length of a tick.", RECORD_OF("scene", SCENE)},
    {"backgroundImages", FIELD_LIST, "Upstream's pictures. Each marks ground.", .high = 20000,
     .item = LIST_ITEM(FIELD_RECORD, "A patch of ground.", RECORD_OF("background", BACKGROUND))},
    {"core_version", FIELD_IGNORED, .about = "Upstream's; of no effect."},
    {0}};
const Field LEVEL_FIELD = {"level", FIELD_RECORD, "A level.", RECORD_OF("level", TOP)};
// clang-format on
