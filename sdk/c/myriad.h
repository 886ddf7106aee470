/* C's side of Myriad's bus, for C99 and C++. "myriad modules generate" writes a typed face over it for each module.
 * It is for little-endian machines, as Myriad is. Reading trusts its data, which the bus has checked. */
#ifndef MYRIAD_H
#define MYRIAD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__linux__) && defined(_DEFAULT_SOURCE)
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>
#endif

#define MYRIAD_MAGIC 0x3142594Du /* "MYB1" */
#define MYRIAD_HELLO 0xFFFFFFFFu
#define MYRIAD_PARAMETERS 0xFFFFFFFEu
#define MYRIAD_METRIC 0xFFFFFFFDu
#define MYRIAD_FINISH 0xFFFFFFFCu

/* That of a frame, whose port is the magic, or of an entry. */
typedef struct {
  uint32_t port, size;
  int64_t time;
} MyriadHead;

typedef struct {
  unsigned char *bytes;
  size_t size, room;
} MyriadBuffer;

/* One module's connection. */
typedef struct {
  double dt;
  uint64_t seed;
  int64_t now;
  FILE *in, *out;
  MyriadBuffer got, sent;
  bool is_over;
} MyriadLink;

static inline void myriad_quit(const char *cause) {
  fprintf(stderr, "%s\n", cause);
  exit(1);
}

/* Makes a buffer longer, and returns the new part. */
static inline unsigned char *myriad_grow(MyriadBuffer *buffer, size_t more) {
  if (buffer->size + more >= buffer->room) {
    buffer->room = 2 * (buffer->size + more) + 64;
    buffer->bytes = (unsigned char *)realloc(buffer->bytes, buffer->room);
    if (!buffer->bytes) myriad_quit("out of memory");
  }
  buffer->size += more;
  return buffer->bytes + buffer->size - more;
}

static inline void myriad_put(MyriadBuffer *to, const void *bytes, size_t size) {
  if (size > 0) memcpy(myriad_grow(to, size), bytes, size);
}

static inline void myriad_put_length(MyriadBuffer *to, size_t length) {
  uint32_t word = (uint32_t)length;
  myriad_put(to, &word, sizeof word);
}

static inline void myriad_get(const unsigned char **from, void *bytes, size_t size) {
  if (size > 0) memcpy(bytes, *from, size);
  *from += size;
}

static inline size_t myriad_get_length(const unsigned char **from) {
  uint32_t word;
  myriad_get(from, &word, sizeof word);
  return word;
}

/* Begins an entry, which myriad_close is given the result to end. */
static inline size_t myriad_open(MyriadLink *link, uint32_t port) {
  MyriadHead head = {port, 0, 0};
  myriad_put(&link->sent, &head, sizeof head);
  return link->sent.size;
}

static inline void myriad_close(MyriadLink *link, size_t start) {
  uint32_t size = (uint32_t)(link->sent.size - start);
  memcpy(link->sent.bytes + start - sizeof(MyriadHead) + offsetof(MyriadHead, size), &size, sizeof size);
}

/* Returns the data of the entry at an offset, and moves that on; or NULL after the last. */
static inline const unsigned char *myriad_next(const MyriadLink *link, size_t *offset, MyriadHead *head) {
  if (*offset >= link->got.size) return NULL;
  const unsigned char *data = link->got.bytes + *offset;
  myriad_get(&data, head, sizeof *head);
  *offset += sizeof *head + head->size;
  return data;
}

/* Lends most of a long body to the pipe, which saves a copy, and returns how much. It must stay as it is until the
 * next frame comes. */
static inline size_t myriad_lend(FILE *out, unsigned char *bytes, size_t size) {
  size_t lent = 0;
#if defined(__linux__) && defined(_DEFAULT_SOURCE)
  while (size - lent >= 1 << 16 && fflush(out) == 0) {
    struct iovec rest = {bytes + lent, size - lent};
    long taken = syscall(SYS_vmsplice, fileno(out), &rest, 1ul, 0u);
    if (taken <= 0) break;
    lent += (size_t)taken;
  }
#endif
  (void)out, (void)bytes, (void)size;
  return lent;
}

static inline bool myriad_send(MyriadLink *link) {
  MyriadHead head = {MYRIAD_MAGIC, (uint32_t)link->sent.size, link->now};
  link->sent.size = 0;
  if (fwrite(&head, sizeof head, 1, link->out) != 1) return false;
  size_t lent = link->is_over ? 0 : myriad_lend(link->out, link->sent.bytes, head.size);
  return (lent == head.size || fwrite(link->sent.bytes + lent, head.size - lent, 1, link->out) == 1) &&
         fflush(link->out) == 0;
}

static inline bool myriad_receive(MyriadLink *link) {
  MyriadHead head;
  if (fread(&head, sizeof head, 1, link->in) != 1 || head.port != MYRIAD_MAGIC) return false;
  link->now = head.time;
  link->got.size = 0;
  return fread(myriad_grow(&link->got, head.size), 1, head.size, link->in) == head.size;
}

/* Leaves the parameters and the initial values to be read with myriad_next. Without a bus it exits. */
static inline void myriad_connect(MyriadLink *link, const char *signature) {
  const char *in = getenv("MYRIAD_IN"), *out = getenv("MYRIAD_OUT");
  memset(link, 0, sizeof *link);
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ); /* so that the log has its last words */
  if (!in || !out || !(link->in = fopen(in, "rb")) || !(link->out = fopen(out, "wb")))
    myriad_quit("this is a module of a simulation; start it with: myriad modules run");
  MyriadHead head;
  size_t offset = 0;
  const unsigned char *hello = myriad_receive(link) ? myriad_next(link, &offset, &head) : NULL;
  if (!hello) myriad_quit("the bus is not there, or is of another release; run myriad modules generate");
  myriad_get(&hello, &link->dt, sizeof link->dt);
  myriad_get(&hello, &link->seed, sizeof link->seed);
  if (head.size != 16 + strlen(signature) || memcmp(hello, signature, strlen(signature)) != 0)
    myriad_quit("the manifest has changed; run myriad modules generate");
}

static inline bool myriad_step(MyriadLink *link) {
  link->is_over = link->is_over || !myriad_send(link) || !myriad_receive(link);
  return !link->is_over;
}

static inline void myriad_note(MyriadLink *link, uint32_t port, const void *first, size_t size, const char *text) {
  size_t start = myriad_open(link, port);
  myriad_put(&link->sent, first, size);
  myriad_put(&link->sent, text, strlen(text));
  myriad_close(link, start);
}

/* With a failure of NULL the run has gone well. */
static inline void myriad_finish(MyriadLink *link, const char *failure) {
  bool has_failed = failure != NULL;
  if (link->is_over) return;
  myriad_note(link, MYRIAD_FINISH, &has_failed, 1, has_failed ? failure : "");
  link->is_over = true;
  myriad_send(link);
}

#ifndef __cplusplus

/* The memory of the strings and arrays in one topic's messages. */
typedef struct MyriadBlock {
  struct MyriadBlock *next;
  long double alignment[];
} MyriadBlock;

static inline void *myriad_allocate(MyriadBlock **blocks, size_t size) {
  MyriadBlock *block = malloc(sizeof *block + size);
  if (!block) myriad_quit("out of memory");
  block->next = *blocks;
  *blocks = block;
  return block->alignment;
}

static inline void *myriad_get_array(const unsigned char **from, MyriadBlock **blocks, size_t size) {
  void *items = myriad_allocate(blocks, size);
  myriad_get(from, items, size);
  return items;
}

static inline const char **myriad_get_strings(const unsigned char **from, MyriadBlock **blocks, const char **to,
                                              size_t count) {
  if (!to) to = myriad_allocate(blocks, count * sizeof *to);
  for (size_t i = 0; i < count; i++) {
    size_t length = myriad_get_length(from);
    char *text = myriad_allocate(blocks, length + 1);
    myriad_get(from, text, length);
    text[length] = '\0';
    to[i] = text;
  }
  return to;
}

/* NULL is the empty string. */
static inline void myriad_put_strings(MyriadBuffer *to, const char *const *texts, size_t count) {
  for (size_t i = 0; i < count; i++) {
    size_t length = texts[i] ? strlen(texts[i]) : 0;
    myriad_put_length(to, length);
    myriad_put(to, texts[i], length);
  }
}

/* What a subscription keeps for itself. */
typedef struct {
  MyriadBuffer messages, times;
  MyriadBlock *blocks;
} MyriadInbox;

/* Returns room for one more message. The first of a step frees those before. */
static inline void *myriad_add(MyriadInbox *inbox, size_t *count, size_t size, const MyriadHead *head) {
  double time = (double)head->time / 1e9;
  if ((*count)++ == 0) {
    inbox->messages.size = inbox->times.size = 0;
    for (MyriadBlock *next; inbox->blocks; inbox->blocks = next) {
      next = inbox->blocks->next;
      free(inbox->blocks);
    }
  }
  myriad_put(&inbox->times, &time, sizeof time);
  return myriad_grow(&inbox->messages, size);
}

#endif
#endif
