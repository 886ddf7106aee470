/* The C side of Myriad's bus, for C99 and C++. "myriad modules generate" writes typed bindings over it for each
 * module, and those are what a program calls. ../README.md describes the frames.
 *
 * Values are copied as they lie in memory, so this is for little-endian machines, as Myriad is. Reading trusts its
 * data, which the bus has checked. */
#ifndef MYRIAD_H
#define MYRIAD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__linux__) && defined(_DEFAULT_SOURCE)
#define MYRIAD_HAS_LINUX_CALLS
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>
#endif

/* This is "MYB1", which begins every frame. */
#define MYRIAD_MAGIC 0x3142594DU

/* These ports belong to no topic. */
#define MYRIAD_HELLO 0xFFFFFFFFU
#define MYRIAD_PARAMETERS 0xFFFFFFFEU
#define MYRIAD_METRIC 0xFFFFFFFDU
#define MYRIAD_FINISH 0xFFFFFFFCU

/* Data of this many bytes or more is mapped into the pipe, and not copied. */
#define MYRIAD_ZERO_COPY_SIZE 65536U

/* A header begins an entry, or a frame, whose port is then the magic. The time is in nanoseconds. */
typedef struct {
  uint32_t port;
  uint32_t size;
  int64_t time;
} MyriadHeader;

/* A buffer is an array of bytes that grows. */
typedef struct {
  unsigned char *bytes;
  size_t size;
  size_t capacity;
} MyriadBuffer;

/* A mailbox in shared memory spares a short frame the pipe, if its receiver has opened it and not yet gone to sleep. */
enum { MYRIAD_CLOSED, MYRIAD_OPEN, MYRIAD_FULL };
typedef struct {
  uint32_t state;
  unsigned char frame[32764];
} MyriadMailbox;

/* This is the memory that the bus shares with a module. */
typedef struct {
  char in_path[56];
  uint32_t has_joined;
  uint32_t polls;
  MyriadMailbox to_module;
  MyriadMailbox to_bus;
} MyriadShared;

/* A link is one module's connection to the bus. */
typedef struct {
  /* The period is in seconds, and the time of the current step is in nanoseconds. */
  double dt;
  uint64_t seed;
  int64_t now;
  FILE *in;
  FILE *out;
  /* This is NULL if all frames go through the two files. */
  MyriadShared *shared;
  /* These hold the entries of the last frame that came, and of the next one to go. */
  MyriadBuffer received;
  MyriadBuffer outbox;
  bool is_over;
} MyriadLink;

static inline double myriad_seconds(int64_t nanoseconds) { return (double)nanoseconds / 1e9; }

static inline void myriad_quit(const char *cause) {
  fprintf(stderr, "%s\n", cause);
  exit(1);
}

/* Makes a buffer longer, and returns the new part. Earlier pointers into the buffer become invalid. */
static inline unsigned char *myriad_grow(MyriadBuffer *buffer, size_t extra) {
  const size_t min_capacity = 64;
  size_t old_size = buffer->size;
  buffer->size += extra;
  if (!buffer->bytes || buffer->size > buffer->capacity) {
    buffer->capacity = 2 * buffer->size + min_capacity;
    unsigned char *bytes = (unsigned char *)realloc(buffer->bytes, buffer->capacity);
    if (!bytes) {
      myriad_quit("out of memory");
    }
    buffer->bytes = bytes;
  }
  return buffer->bytes + old_size;
}

/* Appends bytes to a buffer. */
static inline void myriad_put(MyriadBuffer *to, const void *bytes, size_t size) {
  if (size > 0) {
    memcpy(myriad_grow(to, size), bytes, size);
  }
}

static inline void myriad_put_length(MyriadBuffer *to, size_t length) {
  uint32_t word = (uint32_t)length;
  myriad_put(to, &word, sizeof word);
}

/* Copies bytes from a cursor, and moves the cursor past them. */
static inline void myriad_get(const unsigned char **cursor, void *bytes, size_t size) {
  if (size > 0) {
    memcpy(bytes, *cursor, size);
  }
  *cursor += size;
}

static inline size_t myriad_get_length(const unsigned char **cursor) {
  uint32_t word = 0;
  myriad_get(cursor, &word, sizeof word);
  return word;
}

/* Begins an entry in the outbox, and returns the offset of its data, which myriad_end_entry needs. */
static inline size_t myriad_begin_entry(MyriadLink *link, uint32_t port) {
  MyriadHeader header = {port, 0, 0};
  myriad_put(&link->outbox, &header, sizeof header);
  return link->outbox.size;
}

/* Writes the entry's size into its header, now that the size is known. */
static inline void myriad_end_entry(MyriadLink *link, size_t data_offset) {
  uint32_t size = (uint32_t)(link->outbox.size - data_offset);
  unsigned char *header = link->outbox.bytes + data_offset - sizeof(MyriadHeader);
  memcpy(header + offsetof(MyriadHeader, size), &size, sizeof size);
}

/* Returns the data of the received entry at an offset, and moves the offset to the next entry.
 * After the last entry it returns NULL. */
static inline const unsigned char *myriad_next_entry(const MyriadLink *link, size_t *offset, MyriadHeader *header) {
  if (*offset >= link->received.size) {
    return NULL;
  }
  const unsigned char *cursor = link->received.bytes + *offset;
  myriad_get(&cursor, header, sizeof *header);
  *offset += sizeof *header + header->size;
  return cursor;
}

/* Maps most of a long outbox into the pipe, and returns how many bytes that was. Those must not change until the next
 * frame comes, which proves that the bus has read them. No frame follows the last one, so that is always copied. */
static inline size_t myriad_send_zero_copy(MyriadLink *link) {
  size_t sent = 0;
#ifdef MYRIAD_HAS_LINUX_CALLS
  while (!link->is_over && link->outbox.size - sent >= MYRIAD_ZERO_COPY_SIZE && fflush(link->out) == 0) {
    struct iovec rest = {link->outbox.bytes + sent, link->outbox.size - sent};
    long count = syscall(SYS_vmsplice, fileno(link->out), &rest, 1UL, 0U);
    if (count <= 0) {
      break;
    }
    sent += (size_t)count;
  }
#else
  (void)link;
#endif
  return sent;
}

#ifdef MYRIAD_HAS_LINUX_CALLS

/* Maps the memory that the bus offers, unless it belongs to another pipe than this module's. */
static inline void myriad_join(MyriadLink *link) {
  const char *path = getenv("MYRIAD_MAILBOXES");
  const char *in_path = getenv("MYRIAD_IN");
  FILE *file = path && in_path ? fopen(path, "r+b") : NULL;
  if (!file) {
    return;
  }
  if (fseek(file, 0, SEEK_END) == 0 && ftell(file) == (long)sizeof(MyriadShared)) {
    void *memory = mmap(NULL, sizeof(MyriadShared), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    MyriadShared *shared = (MyriadShared *)memory;
    if (memory != MAP_FAILED && strncmp(shared->in_path, in_path, sizeof shared->in_path) == 0) {
      link->shared = shared;
      __atomic_store_n(&shared->has_joined, 1, __ATOMIC_RELEASE);
    }
  }
  fclose(file);
}

/* Moves a mailbox on from the state "open". Returns the state that it had. */
static inline uint32_t myriad_settle(MyriadMailbox *box, uint32_t new_state) {
  uint32_t state = MYRIAD_OPEN;
  __atomic_compare_exchange_n(&box->state, &state, new_state, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
  return state;
}

/* Opens the module's own mailbox, and puts the outbox into the bus's. Returns false if it must go through the pipe. */
static inline bool myriad_send_by_mailbox(MyriadLink *link, const MyriadHeader *header) {
  if (!link->shared) {
    return false;
  }
  __atomic_store_n(&link->shared->to_module.state, MYRIAD_OPEN, __ATOMIC_RELEASE);
  MyriadMailbox *box = &link->shared->to_bus;
  if (link->outbox.size > sizeof box->frame - sizeof *header) {
    myriad_settle(box, MYRIAD_CLOSED);
    return false;
  }
  memcpy(box->frame, header, sizeof *header);
  if (link->outbox.size > 0) {
    memcpy(box->frame + sizeof *header, link->outbox.bytes, link->outbox.size);
  }
  return myriad_settle(box, MYRIAD_FULL) == MYRIAD_OPEN;
}

/* Polls the module's mailbox as long as the bus advises. Returns the frame, or NULL if it will come by the pipe. */
static inline const unsigned char *myriad_poll_mailbox(MyriadLink *link) {
  if (!link->shared) {
    return NULL;
  }
  MyriadMailbox *box = &link->shared->to_module;
  uint32_t polls = __atomic_load_n(&link->shared->polls, __ATOMIC_RELAXED);
  for (; polls > 0 && __atomic_load_n(&box->state, __ATOMIC_RELAXED) == MYRIAD_OPEN; polls--) {
    syscall(SYS_sched_yield);
  }
  return myriad_settle(box, MYRIAD_CLOSED) == MYRIAD_FULL ? box->frame : NULL;
}

#else
#define myriad_join(link) ((void)0)
#define myriad_send_by_mailbox(link, header) false
#define myriad_poll_mailbox(link) NULL
#endif

/* Sends the outbox as one frame, and empties it. Returns false if the bus is gone. */
static inline bool myriad_send(MyriadLink *link) {
  MyriadHeader header = {MYRIAD_MAGIC, (uint32_t)link->outbox.size, link->now};
  if (myriad_send_by_mailbox(link, &header)) {
    link->outbox.size = 0;
    return true;
  }
  if (fwrite(&header, sizeof header, 1, link->out) != 1) {
    return false;
  }
  size_t sent = myriad_send_zero_copy(link);
  size_t rest = link->outbox.size - sent;
  link->outbox.size = 0;
  if (rest > 0 && fwrite(link->outbox.bytes + sent, rest, 1, link->out) != 1) {
    return false;
  }
  return fflush(link->out) == 0;
}

/* Waits for the next frame. Returns false if there is none. */
static inline bool myriad_receive(MyriadLink *link) {
  MyriadHeader header;
  const unsigned char *frame = myriad_poll_mailbox(link);
  if (frame) {
    myriad_get(&frame, &header, sizeof header);
  } else if (fread(&header, sizeof header, 1, link->in) != 1 || header.port != MYRIAD_MAGIC) {
    return false;
  }
  link->now = header.time;
  link->received.size = 0;
  unsigned char *body = myriad_grow(&link->received, header.size);
  if (frame) {
    myriad_get(&frame, body, header.size);
    return true;
  }
  return fread(body, 1, header.size, link->in) == header.size;
}

/* Opens the file that an environment variable names, or exits. */
static inline FILE *myriad_open_stream(const char *variable, const char *mode) {
  const char *path = getenv(variable);
  FILE *stream = path ? fopen(path, mode) : NULL;
  if (!stream) {
    myriad_quit("this is a module of a simulation; start it with: myriad modules run");
  }
  return stream;
}

/* Reads the first frame, and exits unless the bus has the same signature for this module, or signature is NULL.
 * The parameters and the initial values are left to be read with myriad_next_entry. */
static inline void myriad_connect(MyriadLink *link, const char *signature) {
  memset(link, 0, sizeof *link);
  /* With line buffering, the log keeps what was printed just before a crash. */
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  link->in = myriad_open_stream("MYRIAD_IN", "rb");
  link->out = myriad_open_stream("MYRIAD_OUT", "wb");
  myriad_join(link);

  MyriadHeader header;
  size_t offset = 0;
  const unsigned char *hello = myriad_receive(link) ? myriad_next_entry(link, &offset, &header) : NULL;
  if (!hello) {
    myriad_quit("the bus is not there, or is of another release; run myriad modules generate");
  }
  myriad_get(&hello, &link->dt, sizeof link->dt);
  myriad_get(&hello, &link->seed, sizeof link->seed);

  size_t signature_size = header.size - sizeof link->dt - sizeof link->seed;
  if (signature && (signature_size != strlen(signature) || memcmp(hello, signature, signature_size) != 0)) {
    myriad_quit("the manifest has changed; run myriad modules generate");
  }
}

/* Ends the last step, and waits for the next. Returns false once the run is over. */
static inline bool myriad_step(MyriadLink *link) {
  if (!link->is_over) {
    link->is_over = !(myriad_send(link) && myriad_receive(link));
  }
  return !link->is_over;
}

static inline void myriad_metric(MyriadLink *link, const char *name, double value) {
  size_t entry = myriad_begin_entry(link, MYRIAD_METRIC);
  myriad_put(&link->outbox, &value, sizeof value);
  myriad_put(&link->outbox, name, strlen(name));
  myriad_end_entry(link, entry);
}

/* Ends the run. The failure is the reason why it has failed, or NULL if it has gone well. */
static inline void myriad_finish(MyriadLink *link, const char *failure) {
  if (link->is_over) {
    return;
  }
  link->is_over = true;

  uint8_t has_failed = failure != NULL;
  size_t entry = myriad_begin_entry(link, MYRIAD_FINISH);
  myriad_put(&link->outbox, &has_failed, sizeof has_failed);
  if (failure) {
    myriad_put(&link->outbox, failure, strlen(failure));
  }
  myriad_end_entry(link, entry);
  myriad_send(link);
}

/* The rest manages the memory of strings and arrays, which C++ leaves to its containers. */
#ifndef __cplusplus

/* A block is one allocation in a list that is freed all at once. Its data is aligned for any type. */
typedef struct MyriadBlock {
  struct MyriadBlock *next;
  long double data[];
} MyriadBlock;

static inline void *myriad_allocate(MyriadBlock **blocks, size_t size) {
  MyriadBlock *block = malloc(sizeof *block + size);
  if (!block) {
    myriad_quit("out of memory");
  }
  block->next = *blocks;
  *blocks = block;
  return block->data;
}

static inline void myriad_free_blocks(MyriadBlock **blocks) {
  while (*blocks) {
    MyriadBlock *block = *blocks;
    *blocks = block->next;
    free(block);
  }
}

/* Reads an array of numbers, whose size is in bytes, into a new block. */
static inline void *myriad_get_array(const unsigned char **cursor, MyriadBlock **blocks, size_t size) {
  void *items = myriad_allocate(blocks, size);
  myriad_get(cursor, items, size);
  return items;
}

/* Reads strings into new blocks, and returns the array that points to them. If texts is NULL, that is allocated too. */
static inline const char **myriad_get_strings(const unsigned char **cursor, MyriadBlock **blocks, const char **texts,
                                              size_t count) {
  if (!texts) {
    texts = (const char **)myriad_allocate(blocks, count * sizeof *texts);
  }
  for (size_t i = 0; i < count; i++) {
    size_t length = myriad_get_length(cursor);
    char *text = myriad_allocate(blocks, length + 1);
    myriad_get(cursor, text, length);
    text[length] = '\0';
    texts[i] = text;
  }
  return texts;
}

/* Appends strings. A NULL stands for the empty string. */
static inline void myriad_put_strings(MyriadBuffer *to, const char *const *texts, size_t count) {
  for (size_t i = 0; i < count; i++) {
    size_t length = texts[i] ? strlen(texts[i]) : 0;
    myriad_put_length(to, length);
    myriad_put(to, texts[i], length);
  }
}

/* An inbox owns the memory of one subscription's messages. */
typedef struct {
  MyriadBuffer messages;
  MyriadBuffer times;
  MyriadBlock *blocks;
} MyriadInbox;

/* Counts one more message in this step, and returns room for it. The first message of a step frees the earlier ones,
 * so the latest message stays valid through steps in which nothing comes. */
static inline void *myriad_add_message(MyriadInbox *inbox, size_t *count, size_t size, const MyriadHeader *header) {
  if (*count == 0) {
    inbox->messages.size = 0;
    inbox->times.size = 0;
    myriad_free_blocks(&inbox->blocks);
  }
  *count += 1;

  double seconds = myriad_seconds(header->time);
  myriad_put(&inbox->times, &seconds, sizeof seconds);
  return myriad_grow(&inbox->messages, size);
}

#endif
#endif
