#include "cli/tester/header_cache.h"

#include "os/file.h"
#include "os/folder.h"
#include "os/path.h"

/* Precompiling costs about as much as it saves in so many compilations. */
enum { USES_BEFORE_PRECOMPILING = 3 };
enum { MIB = 1 << 20, PRECOMPILE_SECONDS = 60, PRECOMPILE_MIB = 2048, PRECOMPILE_DISK_MIB = 512 };

#define CATCH_ALL "<bits/stdc++.h>"

/* bits/stdc++.h includes each of these, so it may change places with them. */
static const char PARTS_OF_IT[] =
    "<iostream> <cstdio> <cstring> <cstdlib> <cmath> <algorithm> <string> <vector> <queue> <stack> "
    "<map> <set> <climits> <stdio.h> <string.h> <stdlib.h> <math.h>";

/* g++ takes a precompiled header only if nothing comes before it, not even a pragma. Stores the
 * text with the header in the place of the first include, or returns false if that could change
 * what the program means. */
static bool put_header_first(const struct compilation *compilation, struct buffer *text)
{
    struct buffer outline = {0};
    source_outline(&outline, compilation->text, LANGUAGE_CPP);
    const char *start = buffer_text(&outline), *at = skip_blanks(start), *first = NULL,
               *found = NULL;
    while (!found && starts_with(at, "#include")) {
        const char *name = skip_spaces(at + strlen("#include"));
        size_t size = strcspn(name, " \t\r\n");
        first = first ? first : name;
        found = is_in_words(name, size, CATCH_ALL) ? name : NULL;
        at = is_in_words(name, size, PARTS_OF_IT) ? skip_blanks(name + size) : "";
    }
    if (found) {
        const char *whole = compilation->text->bytes;
        size_t size = found == first ? 0 : strcspn(first, " \t\r\n");
        size_t before = (size_t)(first - start),
               after = (size_t)(found - start) + strlen(CATCH_ALL);
        buffer_add(text, whole, before);
        buffer_add_text(text, CATCH_ALL);
        buffer_add(text, whole + before + size, (size_t)(found - first) - size);
        buffer_add(text, first, size);
        buffer_add(text, whole + after, compilation->text->size - after);
    }
    buffer_release(&outline);
    return found && !text->failed && compilation->prelude->size == 0;
}

/* Writes the compiler and those of its flags that bear on a header. If one were missed, g++ would
 * only decline the precompiled form. */
static void write_flag_set(struct buffer *out, const struct string_list *command)
{
    buffer_add_text(out, command->items[0]);
    for (size_t index = 1; index < command->count; index++) {
        const char *word = command->items[index];
        if (word[0] == '-' && word[1] != '\0' && strchr("DUOfgms", word[1])) {
            buffer_printf(out, " %s", word);
        }
    }
}

static bool precompile(const struct header_cache *cache, const char *compiler, const char *flag_set,
                       const char *folder)
{
    struct string_list command = {0}, settings = {0}, paths = {0};
    struct buffer text = {0};
    struct run result = {0};
    string_list_add(&command, "%s", compiler);
    string_list_split(&command, skip_spaces(flag_set + strlen(compiler)));
    string_list_split(&command, "-w -x c++-header all.h -o bits/stdc++.h.gch");
    string_list_add(&settings, "TMPDIR=%s", folder);
    buffer_add_text(&text, "#include <bits/stdc++.h>\n");
    const struct process process = {.command = &command,
                                    .settings = &settings,
                                    .folder = folder,
                                    .seconds = PRECOMPILE_SECONDS,
                                    .memory_bytes = (uint64_t)PRECOMPILE_MIB * MIB,
                                    .output_bytes = MIB};
    const struct sandbox_view view = {.folder = folder, .is_compiler = true};
    /* The result is large, and must not take the room that the students' own builds need. */
    uint64_t room = UINT64_MAX;
    folder_free_bytes(cache->scratch, &room);
    bool made = room > (uint64_t)PRECOMPILE_DISK_MIB * MIB && folder_make(folder) == 0 &&
                folder_make(path_join(&paths, folder, "bits")) == 0 &&
                file_store(path_join(&paths, folder, "all.h"), FILE_TO_CREATE, &text) == 0 &&
                (cache->sandbox ? sandbox_run(cache->sandbox, &view, &process, &result)
                                : process_execute(&process, &result)) == 0 &&
                result.end == RUN_OK && result.exit_code == 0;
    sandbox_leave(folder);
    if (!made) {
        folder_remove_tree(folder);
    }
    run_release(&result);
    buffer_release(&text);
    string_list_release(&command);
    string_list_release(&settings);
    string_list_release(&paths);
    return made;
}

/* Returns the entry's index, which is MOST_CACHED_FLAG_SETS or more if the cache is full. */
static size_t entry_for(struct header_cache *cache, const char *flag_set)
{
    size_t index = 0;
    while (index < cache->flag_sets.count && strcmp(cache->flag_sets.items[index], flag_set) != 0) {
        index++;
    }
    if (index == cache->flag_sets.count) {
        string_list_add(&cache->flag_sets, "%s", flag_set);
    }
    return cache->flag_sets.failed ? MOST_CACHED_FLAG_SETS : index;
}

bool header_cache_find(struct header_cache *cache, const struct compilation *compilation,
                       struct buffer *text, struct string_list *folder)
{
    const char *compiler = compilation->command->failed ? "" : compilation->command->items[0];
    if (strcmp(path_name(compiler), "g++" EXECUTABLE_SUFFIX) != 0 ||
        !put_header_first(compilation, text)) {
        return false;
    }
    struct buffer flag_set = {0}, path = {0};
    write_flag_set(&flag_set, compilation->command);
    mutex_lock(&cache->lock);
    size_t index = flag_set.failed ? MOST_CACHED_FLAG_SETS : entry_for(cache, flag_set.bytes);
    bool has_entry = index < MOST_CACHED_FLAG_SETS;
    bool ready = has_entry && cache->entries[index].ready;
    bool is_due = has_entry && ++cache->entries[index].uses == USES_BEFORE_PRECOMPILING;
    mutex_unlock(&cache->lock);

    /* The lock is not held for this, so other threads compile without the header meanwhile. */
    buffer_printf(&path, "%s/precompiled-%zu", cache->scratch, index);
    if (is_due && !path.failed && precompile(cache, compiler, flag_set.bytes, path.bytes)) {
        mutex_lock(&cache->lock);
        ready = cache->entries[index].ready = true;
        mutex_unlock(&cache->lock);
    }
    ready = ready && !path.failed && *string_list_add(folder, "%s", path.bytes);
    buffer_release(&flag_set);
    buffer_release(&path);
    return ready;
}

void header_cache_release(struct header_cache *cache)
{
    string_list_release(&cache->flag_sets);
}
