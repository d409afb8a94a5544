// The colour of each tile, from its tileset's PNG.
#include "tiled/map.h"

#include <png.h>
#include <string.h>

enum { MAX_IMAGE_PIXELS = 8192 * 4096, MAX_PIXELS = 8 * MAX_IMAGE_PIXELS, MAX_SWATCHES = 1 << 18 };
enum { CHANNELS = 4, HALF_OPAQUE = 128, LEVELS = 4, BUCKETS = LEVELS * LEVELS * LEVELS };

typedef struct Image {
    int width, height;
    uint8_t *pixels; // RGBA; NULL if there is no image
    bool has_key;
    Color key; // the colour that stands for transparent
} Image;

static bool read_key(Node holder, Color *key) {
    const char *text = *node_text(holder, "transparentcolor")
                           ? node_text(holder, "transparentcolor")
                           : node_text(node_member(holder, "image"), "trans");
    *key = (Color)strtoul(text + (*text == '#'), NULL, 16) & 0xffffff;
    return *text;
}

// Returns NULL, or why it cannot.
static const char *decode(Project *project, const Buffer *bytes, Image *image) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, bytes->data, bytes->size))
        return "it is not a PNG";
    const int64_t pixels = (int64_t)png.width * png.height;
    if (pixels > MAX_IMAGE_PIXELS || (project->pixels += pixels) > MAX_PIXELS) {
        png_image_free(&png);
        return "it is past the limit on pixels";
    }
    png.format = PNG_FORMAT_RGBA;
    *image =
        (Image){(int)png.width, (int)png.height, .pixels = memory_new((size_t)pixels, CHANNELS)};
    if (png_image_finish_read(&png, NULL, image->pixels, 0, NULL))
        return NULL;
    free(image->pixels);
    *image = (Image){0};
    return "it is damaged";
}

// A map is often passed on without its images, so one that is missing is nothing to speak of.
static Image read_image(Project *project, Node holder) {
    const TiledFiles *files = &project->import->files;
    Image image = {0};
    Buffer bytes = {0};
    Problems why = {0};
    char *path = path_beside(holder.file->path, node_image(holder));
    if (*node_image(holder) && project_has_file(project, path)) {
        const char *trouble = files->read(files->context, path, false, &bytes, &why)
                                  ? decode(project, &bytes, &image)
                                  : problems_first_cause(&why);
        if (trouble)
            project_note(project, "no colours are taken from \"%.200s\": %s", path, trouble);
    }
    image.has_key = read_key(holder, &image.key);
    free(path);
    problems_free(&why);
    buffer_free(&bytes);
    return image;
}

// The mean of all its pixels would be mud, so this is the mean of its commonest kind of colour.
static Swatch swatch_of(const Image *image, Rect area) {
    struct {
        int64_t count, red, green, blue;
    } buckets[BUCKETS] = {{0}}, *best = buckets;
    int64_t opaque = 0;
    for (int y = area.y; image->pixels && y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            const uint8_t *pixel = &image->pixels[(size_t)(y * image->width + x) * CHANNELS];
            const Color color = (Color)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
            if (pixel[3] < HALF_OPAQUE || (image->has_key && color == image->key))
                continue;
            const int index = (pixel[0] / 64 * LEVELS + pixel[1] / 64) * LEVELS + pixel[2] / 64;
            buckets[index].red += pixel[0];
            buckets[index].green += pixel[1];
            buckets[index].blue += pixel[2];
            best = ++buckets[index].count > best->count ? &buckets[index] : best;
            opaque++;
        }
    if (!opaque)
        return (Swatch){0};
    return (Swatch){(Color)(best->red / best->count << 16 | best->green / best->count << 8 |
                            best->blue / best->count),
                    true, 5 * opaque >= 2 * (int64_t)area.width * area.height};
}

static void read_sheet(Project *project, Tileset *tileset) {
    const Image image = read_image(project, tileset->node);
    const int margin = (int)real_clamp(node_number(tileset->node, "margin", 0), 0, INT16_MAX);
    const int gap = (int)real_clamp(node_number(tileset->node, "spacing", 0), 0, INT16_MAX);
    Rect tile = {0, margin, (int)real_min(tileset->tile_size.x, INT16_MAX),
                 (int)real_min(tileset->tile_size.y, INT16_MAX)};
    for (; tile.y + tile.height <= image.height; tile.y += tile.height + gap)
        for (tile.x = margin;
             tile.x + tile.width <= image.width && tileset->swatches.count < MAX_SWATCHES;
             tile.x += tile.width + gap)
            array_push(&tileset->swatches, swatch_of(&image, tile));
    free(image.pixels);
}

static void read_collection(Project *project, Tileset *tileset) {
    for (int i = 0; i < tileset->tiles.count; i++) {
        const Tile *tile = &tileset->tiles.items[i];
        if (!tile->node.json || tile->id >= MAX_SWATCHES)
            continue;
        while (tileset->swatches.count < (int)tile->id)
            array_push(&tileset->swatches, (Swatch){0});
        const Image image = read_image(project, tile->node);
        array_push(&tileset->swatches, swatch_of(&image, (Rect){0, 0, image.width, image.height}));
        free(image.pixels);
    }
}

Swatch tile_swatch(Map *map, const PlacedTile *tile) {
    Tileset *tileset = tile->tileset;
    if (!tileset)
        return (Swatch){0};
    if (!tileset->has_read_image)
        (*node_image(tileset->node) ? read_sheet : read_collection)(map->project, tileset);
    tileset->has_read_image = true;
    return (int)tile->tile.id < tileset->swatches.count ? tileset->swatches.items[tile->tile.id]
                                                        : (Swatch){0};
}

// A roof may be blue too, but it does not move.
Look look_of_color(Color color, bool is_solid, bool is_animated) {
    const int red = color_red(color);
    const int green = color_green(color);
    const int blue = color_blue(color);
    if (is_animated && blue > red + 30 && blue + 20 > green)
        return LOOK_WATER;
    if (green > red + 10 && green > blue + 10 && red < 150)
        return is_solid ? LOOK_TREE : LOOK_GRASS;
    if (is_solid)
        return NO_LOOK;
    return red > blue + 40 && green > blue + 25 ? LOOK_PATH : LOOK_FLOOR;
}
