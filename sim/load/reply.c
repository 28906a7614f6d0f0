#include "sim/load/reply.h"

#include "sim/support/message.h"

static uint8_t next_in_frame(void *context) {
    reply_reader_t *reader = context;
    return reader->next < reader->size ? reader->frame[reader->next++] : BOOT_FLAG;
}

bool reply_read(reply_reader_t *reader, uint8_t byte, reply_t *reply) {
    if (byte != BOOT_FLAG) {
        if (reader->size < sizeof reader->frame) reader->frame[reader->size++] = byte;
        return false;
    }
    size_t size = 0;
    for (int next; (next = boot_frame_byte(next_in_frame, reader)) != BOOT_FRAME_END; size++)
        if (size < sizeof *reply) ((uint8_t *)reply)[size] = (uint8_t)next;
    reader->size = reader->next = 0;

    const boot_header_t *header = &reply->header;
    return size >= sizeof *header && size <= sizeof *reply &&
           header->check == boot_header_check(header) && header->kind >= BOOT_DONE &&
           header->size == size - sizeof *header &&
           header->value == boot_checksum(0, reply->body, header->size);
}

void reply_check(const reply_t *reply, const boot_header_t *request) {
    switch (reply->header.kind) {
    case BOOT_DONE: return;
    case BOOT_RAM_FAULT:
        refuse("the board's RAM lost data between 0x%x and 0x%x; try a bitstream with a lower "
               "clock_hz, and another power supply",
               request->addr, request->addr + request->size - 1);
    case BOOT_FLASH_FAULT:
        refuse("the board's flash did not keep what was written to it; check that "
               "nothing protects it, and that the bitstream is this board's");
    default:
        refuse("the boot ROM turned down request %u for address 0x%x with reply %u; use a "
               "bitstream and a tandem command of the same version",
               request->kind, request->addr, reply->header.kind);
    }
}
