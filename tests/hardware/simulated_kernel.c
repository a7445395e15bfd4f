// An LD_PRELOAD library that stands in for two of Linux's drivers, so that the real gpiozero,
// lgpio and evdev can run with no Pi: a GPIO chip (linux/gpio.h) and input devices (linux/input.h).
// simulated_kernel.py drives it from inside the same process.

#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/gpio.h>
#include <linux/input.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define REAL(name) ({ static typeof(&name) real; real ?: (real = dlsym(RTLD_NEXT, #name)); })

enum { LINES = 58, FDS = 4096, HEADER_CHIP = 4 };
enum kind { OTHER, DECOY, HEADER, LINE, INPUT };

static struct { enum kind kind; int line; } fds[FDS];
static struct { int claimed, events, value, closed; uint64_t flags; } lines[LINES];
static pthread_mutex_t playing = PTHREAD_MUTEX_INITIALIZER;

int sim_open_errno;          // opening any chip fails with this
uint64_t sim_busy_lines;     // some other program has these
uint64_t sim_lossy_lines;    // their levels change, but their edges are lost
uint64_t sim_driven_low;     // lines that have been low outputs since this was cleared
int sim_stalled;             // edges are held back, as when lgpio's thread gets no processor
int sim_repeats_levels;      // a step that changes nothing is still an edge, as when read late
int sim_grabs;               // input devices that have been grabbed
int sim_input_clock;         // that input events are to be stamped by
uint8_t sim_keys_down[KEY_CNT];

static int fail(int error) { return errno = error, -1; }
static enum kind kind_of(int fd) { return fd >= 0 && fd < FDS ? fds[fd].kind : OTHER; }

// ---- The GPIO chip ----

// 1 or 0 for an output, and -1 for a line that floats.
int sim_output(int line) {
  return lines[line].claimed && lines[line].flags & GPIO_V2_LINE_FLAG_OUTPUT ? lines[line].value : -1;
}

static int level(int line) {
  if (sim_output(line) >= 0) return lines[line].value;
  return !lines[line].closed && lines[line].flags & GPIO_V2_LINE_FLAG_BIAS_PULL_UP;
}

static void set_value(int line, int value) {
  lines[line].value = value;
  if (!value) sim_driven_low |= 1ULL << line;
}

struct step { uint64_t after_ns; int32_t line, closed; };

// Work switches between lines and ground, in real time. Returns the start, on CLOCK_MONOTONIC.
uint64_t sim_play(const struct step *steps, int count) {
  struct timespec now;
  pthread_mutex_lock(&playing);
  clock_gettime(CLOCK_MONOTONIC, &now);
  uint64_t start = now.tv_sec * 1000000000ULL + now.tv_nsec, previous = 0;
  for (const struct step *s = steps; s < steps + count; previous = s++->after_ns) {
    // An interrupt is never late, but this thread can be: lgpio must not see half of a burst.
    int apart = s->after_ns - previous > 2000000;
    uint64_t at = start + s->after_ns;
    struct timespec until = {at / 1000000000, at % 1000000000};
    if (apart) pthread_mutex_unlock(&playing);
    while (s->after_ns && clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL)) {}
    if (apart) pthread_mutex_lock(&playing);

    int before = level(s->line);
    lines[s->line].closed = s->closed;
    int rose = level(s->line);
    struct gpio_v2_line_event event = {
        .timestamp_ns = at,
        .id = !rose ? GPIO_V2_LINE_EVENT_FALLING_EDGE : GPIO_V2_LINE_EVENT_RISING_EDGE,
        .offset = s->line};
    uint64_t wanted = !rose ? GPIO_V2_LINE_FLAG_EDGE_FALLING : GPIO_V2_LINE_FLAG_EDGE_RISING;
    if ((rose != before || sim_repeats_levels) && lines[s->line].claimed &&
        lines[s->line].flags & wanted &&
        !(sim_lossy_lines >> s->line & 1) && write(lines[s->line].events, &event, sizeof event) < 0)
      perror("sim_play");
  }
  pthread_mutex_unlock(&playing);
  return start;
}

int ppoll(struct pollfd *polled, nfds_t count, const struct timespec *wait, const sigset_t *mask) {
  int ready = REAL(ppoll)(polled, count, wait, mask);
  if (!count || kind_of(polled[0].fd) != LINE) return ready;
  while (__atomic_load_n(&sim_stalled, __ATOMIC_SEQ_CST)) usleep(200);
  pthread_mutex_lock(&playing);
  ready = poll(polled, count, 0);
  pthread_mutex_unlock(&playing);
  return ready;
}

static int claim(struct gpio_v2_line_request *request) {
  int line = request->offsets[0], ends[2];
  if (lines[line].claimed || sim_busy_lines >> line & 1) return fail(EBUSY);
  if (pipe2(ends, O_CLOEXEC | O_NONBLOCK)) return -1;
  lines[line].flags = request->config.flags;
  lines[line].events = ends[1];
  lines[line].claimed = 1;
  if (request->config.flags & GPIO_V2_LINE_FLAG_OUTPUT)
    set_value(line, request->config.num_attrs && request->config.attrs[0].attr.values & 1);
  fds[ends[0]].kind = LINE;
  fds[ends[0]].line = line;
  request->fd = ends[0];
  return 0;
}

static int chip_ioctl(int fd, unsigned request, void *argument) {
  if (request == GPIO_GET_CHIPINFO_IOCTL) {
    struct gpiochip_info *info = argument;
    *info = (struct gpiochip_info){.name = "gpiochip", .lines = LINES};
    strcpy(info->label, kind_of(fd) == HEADER ? "pinctrl-bcm2711" : "raspberrypi-exp-gpio");
    return 0;
  }
  if (kind_of(fd) == DECOY) return fail(EINVAL);
  if (request == GPIO_V2_GET_LINE_IOCTL) return claim(argument);
  if (request != GPIO_V2_GET_LINEINFO_IOCTL) return fail(ENOTTY);
  struct gpio_v2_line_info *info = argument;
  info->flags = lines[info->offset].claimed ? lines[info->offset].flags | GPIO_V2_LINE_FLAG_USED
                                            : GPIO_V2_LINE_FLAG_INPUT;
  return 0;
}

static int line_ioctl(int line, unsigned request, struct gpio_v2_line_values *values) {
  if (request == GPIO_V2_LINE_GET_VALUES_IOCTL) return values->bits = level(line), 0;
  if (request != GPIO_V2_LINE_SET_VALUES_IOCTL) return fail(ENOTTY);
  if (sim_output(line) < 0) return fail(EPERM);
  return set_value(line, values->bits & 1), 0;
}

// ---- Input devices: any FIFO. Its file's name is the device's, and to remove it is to unplug it.
// It has letter keys if its name has "Keyboard" in it, and no keys if it has "Mouse". With "Buzz"
// it is Buzz! handsets, and with "Gamepad" it has 16 buttons, a stick, a trigger and a hat. ----

static void set_bits(uint8_t *bits, int first, int last) {
  for (int bit = first; bit <= last; bit++) bits[bit / 8] |= 1 << bit % 8;
}

static void game_ioctl(int buzz, unsigned request, void *argument) {
  unsigned number = _IOC_NR(request);
  if (request == EVIOCGID && buzz) *(struct input_id *)argument = (struct input_id){3, 0x054c, 2};
  if (number == _IOC_NR(EVIOCGBIT(0, 0))) *(uint8_t *)argument = 1 << EV_KEY | !buzz << EV_ABS;
  if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0)))
    buzz ? set_bits(argument, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY20)
         : set_bits(argument, BTN_TRIGGER, BTN_DEAD);
  if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0)))
    set_bits(argument, ABS_X, ABS_Z), set_bits(argument, ABS_HAT0X, ABS_HAT0Y);
  for (int axis = ABS_X; axis <= ABS_HAT0Y; axis++)
    if (request == EVIOCGABS(axis))
      *(struct input_absinfo *)argument = axis < ABS_HAT0X
          ? (struct input_absinfo){axis == ABS_Z ? 0 : 127, 0, 255} : (struct input_absinfo){0, -1, 1};
  for (int key = 0; key < KEY_CNT && number == _IOC_NR(EVIOCGKEY(0)); key++)
    if (sim_keys_down[key]) set_bits(argument, key, key);
}

static int input_ioctl(int fd, unsigned request, void *argument) {
  char link[40], path[4096] = {0};
  snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
  if (readlink(link, path, sizeof path - 1) < 0) return -1;
  const char *name = strrchr(path, '/') + 1;
  uint8_t *bits = argument;
  fds[fd].kind = INPUT;
  if (request == EVIOCGRAB) return sim_grabs += argument != NULL, 0;
  if (request == EVIOCSCLOCKID) return sim_input_clock = *(int *)argument, 0;
  memset(argument, 0, _IOC_SIZE(request));
  if (_IOC_NR(request) == _IOC_NR(EVIOCGNAME(0))) snprintf(argument, _IOC_SIZE(request), "%s", name);
  if (strstr(name, "Buzz") || strstr(name, "Gamepad"))
    return game_ioctl(strstr(name, "Buzz") != NULL, request, argument), 0;
  if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(0, 0))) bits[0] = 1 << EV_KEY;
  if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(EV_KEY, 0)) && !strstr(name, "Mouse"))
    set_bits(bits, strstr(name, "Keyboard") ? KEY_ESC : KEY_KP7, KEY_KPDOT);
  return 0;
}

ssize_t read(int fd, void *buffer, size_t size) {
  struct stat status;
  if (kind_of(fd) == INPUT && !fstat(fd, &status) && !status.st_nlink) return fail(ENODEV);
  return REAL(read)(fd, buffer, size);
}

// ---- The system calls that lead to them ----

int open(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  mode_t mode = va_arg(rest, mode_t);
  va_end(rest);
  int chip;
  if (!strcmp(path, "/proc/device-tree/system/linux,revision")) {
    int fd = memfd_create("revision", MFD_CLOEXEC);
    return pwrite(fd, "\x00\xc0\x31\x14", 4, 0) == 4 ? fd : -1;  // a Pi 4
  }
  if (sscanf(path, "/dev/gpiochip%d", &chip) != 1) return REAL(open)(path, flags, mode);
  if (sim_open_errno) return fail(sim_open_errno);
  if (chip != HEADER_CHIP && chip != 0) return fail(ENOENT);
  int fd = memfd_create("gpiochip", MFD_CLOEXEC);
  fds[fd].kind = chip == HEADER_CHIP ? HEADER : DECOY;
  return fd;
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));

int close(int fd) {
  if (kind_of(fd) == LINE) {
    lines[fds[fd].line].claimed = 0;
    REAL(close)(lines[fds[fd].line].events);
  }
  if (kind_of(fd) != OTHER) fds[fd].kind = OTHER;
  return REAL(close)(fd);
}

int ioctl(int fd, unsigned long request, ...) {
  va_list rest;
  va_start(rest, request);
  void *argument = va_arg(rest, void *);
  va_end(rest);
  struct stat status;
  if (kind_of(fd) == HEADER || kind_of(fd) == DECOY) return chip_ioctl(fd, request, argument);
  if (kind_of(fd) == LINE) return line_ioctl(fds[fd].line, request, argument);
  if (_IOC_TYPE(request) == 'E' && !fstat(fd, &status) && S_ISFIFO(status.st_mode))
    return input_ioctl(fd, request, argument);
  return REAL(ioctl)(fd, request, argument);
}
