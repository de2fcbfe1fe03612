#include "puzzles/export/files/zip.h"

#include "puzzles/export/files/deflate.h"

enum {
    VERSION = 20,
    MADE_ON_UNIX = 3 << 8, /* so that the modes are read */
    DEFLATED = 8,
    FIXED_DATE = (2000 - 1980) << 9 | 1 << 5 | 1
};

/* The lowest byte first. */
static void put_number(struct buffer *out, uint64_t value, int bytes)
{
    for (; bytes > 0; bytes--, value >>= 8) {
        buffer_add_char(out, (char)(value & 0xFF));
    }
}

/* The fields that a file's own header and its row in the directory share. */
static void put_common_fields(struct buffer *out, const struct package_file *file, uint32_t crc,
                              size_t packed_size)
{
    put_number(out, VERSION, 2);
    put_number(out, 0, 2); /* flags */
    put_number(out, DEFLATED, 2);
    put_number(out, 0, 2); /* time */
    put_number(out, FIXED_DATE, 2);
    put_number(out, crc, 4);
    put_number(out, packed_size, 4);
    put_number(out, file->contents.size, 4);
    put_number(out, file->path.size, 2);
    put_number(out, 0, 2); /* no extra field */
}

static void put_file(struct buffer *out, struct buffer *directory, const struct package_file *file)
{
    struct buffer packed = {0};
    write_deflated(&packed, &file->contents);
    uint32_t crc = crc32_of(file->contents.bytes, file->contents.size);

    buffer_add_text(directory, "PK\1\2");
    put_number(directory, MADE_ON_UNIX | VERSION, 2);
    put_common_fields(directory, file, crc, packed.size);
    put_number(directory, 0, 6); /* comment, disk and internal attributes */
    put_number(directory, (uint64_t)(file->executable ? 0100755 : 0100644) << 16, 4);
    put_number(directory, out->size, 4);
    buffer_add_buffer(directory, &file->path);

    buffer_add_text(out, "PK\3\4");
    put_common_fields(out, file, crc, packed.size);
    buffer_add_buffer(out, &file->path);
    buffer_add_buffer(out, &packed);
    buffer_release(&packed);
}

void write_zip(struct buffer *out, const struct package *package)
{
    struct buffer directory = {0};
    for (int i = 0; i < package->file_count; i++) {
        put_file(out, &directory, &package->files[i]);
    }
    size_t directory_start = out->size;
    buffer_add_buffer(out, &directory);
    buffer_add_text(out, "PK\5\6");
    put_number(out, 0, 4);                             /* disks */
    put_number(out, (uint64_t)package->file_count, 2); /* on this disk */
    put_number(out, (uint64_t)package->file_count, 2);
    put_number(out, directory.size, 4);
    put_number(out, directory_start, 4);
    put_number(out, 0, 2); /* no comment */
    buffer_release(&directory);
}
