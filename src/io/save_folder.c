#include "arpg/io/save_folder.h"

#include "arpg/base/buffer.h"
#include "arpg/io/file.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int latest_first(const void *first, const void *second) {
    const SaveFile *a = first;
    const SaveFile *b = second;
    const int order = file_latest_first(a->changed, b->changed);
    return order ? order : strcmp(a->path, b->path);
}

static void add_if_a_save(SaveFileArray *files, const char *folder, const char *name) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s", folder, name);
    const char *extension = strstr(file_base_name(path.data), SAVE_EXTENSION);
    struct stat status = {0};
    if (extension && !strstr(extension, FILE_DRAFT) && stat(path.data, &status) == 0 &&
        S_ISREG(status.st_mode) && status.st_size > 1) // the lock and the owner hold nothing
        array_push(files,
                   (SaveFile){path.data, extension + strlen(SAVE_EXTENSION), status.st_mtim});
    else
        buffer_free(&path);
}

SaveFileArray save_folder_list(const char *folder) {
    SaveFileArray files = {0};
    DIR *entries = opendir(folder);
    if (!entries)
        return files;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries))
        add_if_a_save(&files, folder, entry->d_name);
    closedir(entries);
    if (files.count)
        qsort(files.items, (size_t)files.count, sizeof *files.items, latest_first);
    return files;
}

bool save_file_delete(const SaveFile *file, Problems *problems) {
    if (unlink(file->path) != 0 && errno != ENOENT)
        return problems_refuse(problems, file->path, "cannot delete it: %s", strerror(errno));
    Buffer backup = {0};
    buffer_format(&backup, "%s" SAVE_BACKUP, file->path);
    if (!*file->suffix)
        unlink(backup.data);
    buffer_free(&backup);
    return true;
}

void save_files_free(SaveFileArray *files) {
    ARRAY_EACH (SaveFile, file, files)
        free(file->path);
    array_free(files);
}
