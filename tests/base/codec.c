#include "arpg/base/codec.h"

#include "arpg/base/memory.h"
#include "support/suite.h"

#include <math.h>

SUITE(codec);

Test(codec, whole_numbers_come_back_as_they_were) {
    static const int64_t VALUES[] = {0, 1, -1, 63, 64, -65, 1 << 30, INT64_MAX, INT64_MIN};
    Buffer bytes = {0};
    Codec writer = codec_writer(&bytes);
    for (int i = 0; i < COUNT_OF(VALUES); i++)
        codec_long(&writer, VALUES[i], 0, 0);
    Codec reader = codec_reader(bytes.data, bytes.size);
    for (int i = 0; i < COUNT_OF(VALUES); i++)
        cr_assert_eq(codec_long(&reader, 0, INT64_MIN, INT64_MAX), VALUES[i]);
    cr_assert(!reader.failed && !reader.remaining);
    buffer_free(&bytes);
}

Test(codec, the_bytes_are_the_same_on_every_machine) {
    Buffer bytes = {0};
    Codec writer = codec_writer(&bytes);
    codec_bits(&writer, 300);
    codec_int(&writer, -2, 0, 0);
    codec_real(&writer, 2.0, 0);
    cr_assert_str_eq(bytes.data, "\xac\x02\x03\x40");
    buffer_free(&bytes);
}

Test(codec, reals_come_back_to_the_bit) {
    Buffer bytes = {0};
    Codec writer = codec_writer(&bytes);
    codec_real(&writer, 0.1 + 0.2, 0);
    codec_real(&writer, -0.0, 0);
    Codec reader = codec_reader(bytes.data, bytes.size);
    cr_assert_eq(codec_real(&reader, 0, 1), 0.1 + 0.2);
    cr_assert(signbit(codec_real(&reader, 0, 1)));
    buffer_free(&bytes);
}

Test(codec, a_real_that_is_too_big_or_not_a_number_fails) {
    const double values[] = {10.5, -10.5, INFINITY, NAN};
    for (int i = 0; i < COUNT_OF(values); i++) {
        Buffer bytes = {0};
        Codec writer = codec_writer(&bytes);
        codec_real(&writer, values[i], 0);
        Codec reader = codec_reader(bytes.data, bytes.size);
        cr_assert_eq(codec_real(&reader, 0, 10), 0);
        cr_assert(reader.failed);
        buffer_free(&bytes);
    }
}

Test(codec, a_number_out_of_range_fails_and_reads_as_the_lowest_allowed) {
    Codec reader = codec_reader("\x14", 1); // 10
    cr_assert_eq(codec_int(&reader, 0, 3, 9), 3);
    cr_assert(reader.failed);
}

Test(codec, a_length_beyond_the_input_fails) {
    Buffer bytes = {0};
    Codec reader = codec_reader("\x7eshort", 6);
    codec_buffer(&reader, &bytes);
    cr_assert(reader.failed);
    cr_assert_eq(bytes.size, 0);
    buffer_free(&bytes);
}

Test(codec, a_text_longer_than_its_room_fails) {
    char room[4] = "";
    Codec reader = codec_reader("\x08long", 5);
    codec_text(&reader, room, sizeof room);
    cr_assert(reader.failed);
    cr_assert_str_empty(room);
}

Test(codec, a_number_that_never_ends_fails) {
    Codec reader = codec_reader("\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01", 12);
    codec_bits(&reader, 0);
    cr_assert(reader.failed);
}

typedef struct Record {
    int old, added, last;
} Record;

// With `grown`, it is a later release's, which has gained a field.
static void transfer_record(Codec *codec, Record *record, bool grown) {
    const NamedFields fields = {codec, .owner = 3};
    record->old = codec_int(codec, record->old, 0, 9);
    if (grown)
        record->added = named_int(fields, "added", record->added, 5, 0, 9);
    record->last = named_int(fields, "last", record->last, 0, 0, 9);
}

// Returns whether all was read.
static bool write_then_read(Record written, bool writer_grown, Record *read, bool reader_grown) {
    Buffer bytes = {0};
    Codec writer = codec_writer(&bytes);
    transfer_record(&writer, &written, writer_grown);
    Codec reader = codec_reader(bytes.data, bytes.size);
    transfer_record(&reader, read, reader_grown);
    buffer_free(&bytes);
    return !reader.failed && !reader.remaining;
}

Test(codec, a_field_that_old_bytes_lack_reads_as_its_default) {
    Record read = {0};
    cr_assert(write_then_read((Record){1, 0, 2}, false, &read, true));
    cr_assert(read.old == 1 && read.added == 5 && read.last == 2);
}

Test(codec, a_new_field_leaves_the_bytes_alone_until_it_is_used) {
    Record read = {0};
    cr_assert(write_then_read((Record){1, 5, 2}, true, &read, false));
    cr_assert_not(write_then_read((Record){1, 6, 2}, true, &read, false));
    cr_assert(write_then_read((Record){1, 6, 2}, true, &read, true));
    cr_assert(read.added == 6 && read.last == 2);
}
