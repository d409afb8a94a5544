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
    {"deep", FIELD_BOOL, "Whatever is knocked into the wall falls.", .format = 3},
    {"surface", FIELD_SURFACE, "Ground that reacts: one of the level's surfaces.", NAME, .format = 3},
    LEGEND_OBJECT_ROW,
    {0}};

static const Field TERRAIN[] = {
    {"at", FIELD_POINT, .about = "Its top-left corner."},
    {"ground", FIELD_CHOICE, "The look under its walls and objects; grass unless given.", LOOKS},
    {"rows", FIELD_LIST, "Of equal length. Each character is one unit.", .high = MAX_WORLD_UNITS,
     .required = true, .item = LIST_ITEM(FIELD_TEXT, "Characters of the legend.", .high = MAX_JSON_STRING_BYTES)},
    {0}};

static const Field TINT[] = {
    {"at", FIELD_POINT, .about = "Its top-left corner."},
    {"palette", FIELD_MAP, "Colours, each under one ASCII character.", .high = MAX_TINT_COLORS, .required = true,
     .item = LIST_ITEM(FIELD_COLOR, .about = "A colour.")},
    {"rows", FIELD_LIST, "Each character is one unit. A space keeps the theme's colours.", .high = MAX_WORLD_UNITS,
     .required = true, .item = LIST_ITEM(FIELD_TEXT, "Characters of the palette.", .high = MAX_WORLD_UNITS)},
    {0}};

static const Field PART[] = {
    {"file", FIELD_TEXT, "A level or a Tiled map, by its path from this file's folder.", TEXT},
    {"at", FIELD_POINT, .about = "Where its origin lies."},
    {"from", FIELD_TEXT, "Once it is joined: the file that it came from.", TEXT},
    {"level", FIELD_IGNORED, .about = "Once it is joined: all that the file held."},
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
    {"might", FIELD_INT, "More damage for the weapon, arrows, bombs and bursts.", .high = MAX_HEALTH, .format = 3},
    {"impact", FIELD_INT, "More damage to what the player knocks into something.", .high = MAX_HEALTH, .format = 3},
    {"pin", FIELD_REAL, "More seconds for which that is stunned.", .high = 10, .format = 3},
    {"bounces", FIELD_INT, "How often the player's missiles bounce off straight walls.", .high = MAX_BOUNCES, .format = 3},
    {"speed", FIELD_REAL, "Units a second added to the player's 4.", -2, 2, .format = 3},
    {"noise", FIELD_REAL, "A share added to the noise that the player makes; -1 is silence.", -1, 2, .format = 3},
    {"haste", FIELD_REAL, "Seconds off the wait for the special move.", -10, 10, .format = 3},
    {"frailty", FIELD_INT, "More hearts lost with each hit.", .high = 9, .format = 3},
    {"launch", FIELD_BOOL, "The weapon sends what it hits flying.", .format = 3},
    {"hardy", FIELD_BOOL, "No surface affects the player.", .format = 3},
    {0}};

static const Field TRIGGER[] = {
    {"on", FIELD_CHOICE, "What sets it off.", .required = true,
     .names = FIELD_NAMES("swing", "dash", "opening", "kill", "hurt", "special", "blow", "impact", "sneak", "parry",
                          "bounce", "blast")},
    {"every", FIELD_INT, "It acts once in so many.", .low = 1, .high = 999},
    {"do", FIELD_RECORD, "What happens.", AS_EFFECT},
    {"burst", FIELD_INT, "Damage to the enemies near.", .high = MAX_HEALTH},
    {"volley", FIELD_INT, "Free arrows.", .high = MAX_VOLLEY},
    {"daze", FIELD_REAL, "Seconds in which the enemies near start no attack.", .high = 10},
    {"radius", FIELD_REAL, "How near is near; 2.2 unless given.", .high = 8, .format = 3},
    {"launch", FIELD_BOOL, "Sends the enemies near flying.", .format = 3},
    {"pull", FIELD_BOOL, "Draws them in.", .format = 3},
    {"stun", FIELD_REAL, "Seconds for which they are stunned.", .high = 10, .format = 3},
    {"lull", FIELD_REAL, "Seconds for which they sleep.", .high = 30, .format = 3},
    {"spills", FIELD_SURFACE, "A surface to cover the ground near.", NAME, .format = 3},
    {"ahead", FIELD_REAL, "It all happens at the enemy ahead, or else this many units on.", .high = 12, .format = 3},
    {"guard", FIELD_REAL, "Seconds for which the player parries.", .high = 5, .format = 3},
    {"rush", FIELD_BOOL, "The player dashes, and strikes hard on the way.", .format = 3},
    {"bomb", FIELD_BOOL, "Leaves a lit bomb.", .format = 3},
    {"refresh", FIELD_BOOL, "The dash and the special move are ready at once.", .format = 3},
    {0}};

static const Field WEAPON[] = {
    {"style", FIELD_CHOICE, "How it strikes; sweep unless given.", .names = FIELD_NAMES("sweep", "thrust", "sling")},
    {"reach", FIELD_REAL, "In units; 1.7 unless given.", .low = 0.5, .high = MAX_WEAPON_UNITS},
    {"width", FIELD_REAL, "In units; 0.3 unless given.", .low = 0.1, .high = MAX_WEAPON_WIDTH_UNITS},
    {"arc", FIELD_REAL, "Degrees of a sweep; 180 unless given.", .low = 10, .high = 360},
    {"seconds", FIELD_REAL, "From one blow to the next; 0.25 unless given.", .low = 0.25, .high = 5},
    {"special", FIELD_TEXT, "The name of its special move, which is a trigger on special.", .high = 12},
    {"recharge", FIELD_REAL, "Seconds from one special move to the next; 4 unless given.", .low = 1, .high = 60},
    {0}};

#define A_SURFACE(key, about) {key, FIELD_SURFACE, about, NAME}
static const Field SURFACE[] = {
    {"look", FIELD_CHOICE, "How it is drawn.", LOOKS},
    {"title", FIELD_TEXT, "What the player sees it called; its own name unless given.", LINE},
    {"about", FIELD_TEXT, "What the look key says of it.", LINE},
    {"color", FIELD_COLOR, .about = "In place of the theme's."},
    {"lasts", FIELD_REAL, "Seconds until it turns into another. Without this it stays.", .low = 0.1, .high = MAX_SURFACE_SECONDS},
    A_SURFACE("then", "That other; whatever it covered, unless given."),
    A_SURFACE("trodden", "What it turns into under an actor."),
    A_SURFACE("blasted", "What it turns into in a blast."),
    {"meets", FIELD_MAP, "What it turns into when another comes on or beside it, under that one's name.",
     .high = MAX_SURFACES, .item = LIST_ITEM(FIELD_SURFACE, "What it turns into.", NAME)},
    {"drifts", FIELD_INT, "How many tiles it spreads while it lasts.", .high = MAX_DRIFT},
    A_SURFACE("ignites", "It burns the flammable walls and crates beside it, and leaves this there."),
    {"hurts", FIELD_INT, "Hearts that it takes from a player.", .high = MAX_HEALTH},
    {"damage", FIELD_INT, "Damage to an enemy, twice a second.", .high = MAX_HEALTH},
    {"lull", FIELD_REAL, "Seconds for which it puts an enemy to sleep.", .high = 30},
    {"noise", FIELD_REAL, "How far a player's steps on it are heard.", .high = 30},
    {"slows", FIELD_BOOL, .about = "Whoever is on it goes at half speed."},
    {"slides", FIELD_BOOL, .about = "Whoever is on it has little grip, and a knockback goes on."},
    {"cost", FIELD_INT, "What dijkstra and astar add for each cell of it.", .high = MAX_GROUND_COST},
    {0}};

static const Field SCORING[] = {
    {"par", FIELD_INT, "Seconds within which a win earns more.", .high = 86400},
    {"second", FIELD_INT, "Points for each second under par.", .high = 1000},
    {"hit", FIELD_INT, "Points lost for each hit taken.", .high = 100000},
    {"bonus", FIELD_INT, "Percent added to the whole.", .high = 1000},
    {0}};

static const Field VARIANT[] = {
    {"hero", FIELD_TEXT, "The hero that it was made for.", NAME},
    {"step", FIELD_INT, "Its step of the ladder.", .high = 99},
    {"locked", FIELD_INT, "A bit for each deed whose upgrades were left out.", .high = INT32_MAX},
    {"party", FIELD_BOOL, "It has every hero, and gifts for each.", .format = 3},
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
    {"weapon", FIELD_RECORD, "In place of the sword, while it is carried.", .format = 3, RECORD_OF("weapon", WEAPON)},
    {"needs", FIELD_INT, "How many it takes to have any effect in a fight.", 1, MAX_FLAG_COUNT, .format = 3},
    {"stacks", FIELD_BOOL, "Its perks count once for each time that many.", .format = 3},
    {"most", FIELD_INT, "The most that a player can carry.", 1, MAX_FLAG_COUNT, .format = 3},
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
    {"variant", FIELD_RECORD, "What else it was generated from.", .format = 3, RECORD_OF("variant", VARIANT)},
    {"scoring", FIELD_RECORD, "What the score counts besides items.", .format = 3, RECORD_OF("scoring", SCORING)},
    {"surfaces", FIELD_MAP, "Ground that reacts, each under its name.", .high = MAX_SURFACES, .format = 3,
     .item = LIST_ITEM(FIELD_RECORD, "A surface.", RECORD_OF("surface", SURFACE))},
    {"lesson", FIELD_TEXT, "Opens the debug pane with this text.", TEXT, .format = 1},
    {"layers", FIELD_TEXT, "The pane's layers, parted by commas.", LINE, .format = 1},
    {"zoom", FIELD_TEXT, "The pane's zoom, such as 4x2, 1/2 or world.", NAME, .format = 1},
    {"legend", FIELD_MAP, "What each character of the terrain is.", .high = MAX_SYMBOLS, .format = 1,
     .item = LIST_ITEM(FIELD_RECORD, "A kind of tile.", RECORD_OF("symbol", SYMBOL), .shorthand = &SYMBOL[0])},
    {"terrain", FIELD_LIST, "Ground and walls, as rows of characters.", .high = 256, .format = 1,
     .item = LIST_ITEM(FIELD_RECORD, "A block of tiles.", RECORD_OF("terrain", TERRAIN))},
    {"tints", FIELD_LIST, "Colours for the ground and the walls, as rows of characters.", .high = 256, .format = 3,
     .item = LIST_ITEM(FIELD_RECORD, "A block of colours.", RECORD_OF("tint", TINT))},
    {"parts", FIELD_LIST, "Other files, which join this one in one world.", .high = MAX_LEVEL_PARTS, .format = 3,
     .item = LIST_ITEM(FIELD_RECORD, "One file of the world.", RECORD_OF("levelPart", PART))},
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
