// An Arduino Uno in simavr, paced to the wall clock.
//
//     board FIRMWARE.elf SERIAL_FD
//
// Commands, one a line on standard input. Pins have Arduino's numbers, and -1 is ground.
//     switch DELAY_US A B CLOSED    join or part two pins; delays in one write share a start
//     mark DELAY_US                 print "mark" then
//     reset
// Prints "pins DRIVEN HIGH", two masks, whenever an output other than a keypad row changes.

#include <fcntl.h>
#include <simavr/avr_extint.h>
#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PINS = 20, GROUND = PINS, MARK = -2, CYCLES_PER_US = 16, TICK_US = 500, STEPS = 8192 };
static const struct { char name; int first, count, ddr; } PORTS[] = {
    {'D', 0, 8, 0x2A}, {'B', 8, 6, 0x24}, {'C', 14, 6, 0x27}};

static avr_t *avr;
static FILE *out;
static int serial, reset_wanted;
static uint32_t joined[PINS + 1];
static struct step { avr_cycle_count_t when; int a, b, closed; } steps[STEPS];
static unsigned first_step, last_step;

static uint32_t registers(int offset) {  // 0 for the direction registers, 1 for the outputs
  uint32_t bits = 0;
  for (int p = 0; p < 3; p++)
    bits |= (avr->data[PORTS[p].ddr + offset] & ((1 << PORTS[p].count) - 1)) << PORTS[p].first;
  return bits;
}

// An input is low if closed switches lead from it to ground or to a low output. Otherwise it is
// high only if the firmware has turned its pull-up on.
static void settle(void) {
  uint32_t driven = registers(0), high = registers(1), low = 1 << GROUND | (driven & ~high);
  for (uint32_t before = 0; before != low;) {
    before = low;
    for (int pin = 0; pin <= PINS; pin++)
      if (low >> pin & 1) low |= joined[pin];
  }
  for (int p = 0; p < 3; p++) {
    avr_ioport_external_t pulled = {
        .name = PORTS[p].name, .mask = (low & ~driven) >> PORTS[p].first & 0xFF, .value = 0};
    avr_ioctl(avr, AVR_IOCTL_IOPORT_SET_EXTERNAL(PORTS[p].name), &pulled);
    for (int bit = 0, pin = PORTS[p].first; bit < PORTS[p].count; bit++, pin++)
      if (!(driven >> pin & 1))
        avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ(PORTS[p].name), bit),
                      (high & ~low) >> pin & 1);
  }
  static uint64_t shown = -1;
  driven &= ~0x3FFu;
  uint64_t outputs = (uint64_t)driven << 32 | (high & driven);
  if (outputs != shown) fprintf(out, "pins %u %u\n", driven, high & driven);
  shown = outputs;
}

static avr_cycle_count_t take_steps(avr_t *avr, avr_cycle_count_t when, void *unused) {
  while (first_step != last_step && steps[first_step % STEPS].when <= avr->cycle) {
    struct step s = steps[first_step++ % STEPS];
    if (s.a == MARK) {
      fputs("mark\n", out);
      continue;
    }
    joined[s.a] = (joined[s.a] & ~(1 << s.b)) | s.closed << s.b;
    joined[s.b] = (joined[s.b] & ~(1 << s.a)) | s.closed << s.a;
  }
  settle();
  return first_step == last_step ? 0 : steps[first_step % STEPS].when;
}

static void read_commands(void) {
  static char text[65536];
  ssize_t size = read(0, text, sizeof text - 1);
  if (size == 0) exit(0);
  if (size < 0) return;
  text[size] = 0;
  for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
    struct step s = {.a = MARK};
    long delay;
    if (!strcmp(line, "reset")) {
      reset_wanted = 1;
    } else if (sscanf(line, "switch %ld %d %d %d", &delay, &s.a, &s.b, &s.closed) == 4 ||
               sscanf(line, "mark %ld", &delay) == 1) {
      if (s.b < 0) s.b = GROUND;
      s.when = avr->cycle + delay * CYCLES_PER_US;
      steps[last_step++ % STEPS] = s;
    }
  }
}

static void keep_pace(void) {
  static double start;
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  double wall = now.tv_sec * 1e6 + now.tv_nsec / 1e3;
  static avr_cycle_count_t ticks;
  if (!ticks++) start = wall;
  double ahead = (double)ticks * TICK_US - (wall - start);
  if (ahead > 1000) usleep(ahead);
}

static void send_byte(avr_irq_t *irq, uint32_t value, void *unused) {
  uint8_t byte = value;
  if (write(serial, &byte, 1) < 0) return;  // nobody is listening
}

static void receive_bytes(void) {
  uint8_t bytes[2];  // fewer than the line can carry in a tick
  ssize_t size = read(serial, bytes, sizeof bytes);
  for (ssize_t i = 0; i < size; i++)
    avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT), bytes[i]);
}

static avr_cycle_count_t tick(avr_t *avr, avr_cycle_count_t when, void *unused) {
  keep_pace();
  receive_bytes();
  read_commands();
  if (first_step != last_step) {
    avr_cycle_count_t next = steps[first_step % STEPS].when;
    avr_cycle_timer_register(avr, next > avr->cycle ? next - avr->cycle : 1, take_steps, NULL);
  }
  return when + TICK_US * CYCLES_PER_US;
}

static void no_sleep(avr_t *avr, avr_cycle_count_t cycles) {}

static void power_on(void) {
  uint32_t flags = 0;
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
  // Or simavr would look at pins 2 and 3 on every cycle while they are low, though unasked.
  avr_extint_set_strict_lvl_trig(avr, 0, 0);
  avr_extint_set_strict_lvl_trig(avr, 1, 0);
  // simavr remembers each pin's last level through a reset, and would not raise it again.
  for (int p = 0; p < 3; p++)
    for (int bit = 0; bit < 8; bit++)
      avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ(PORTS[p].name), bit)->value = 0;
  avr_cycle_timer_register(avr, 1, tick, NULL);
}

int main(int argc, char **argv) {
  out = fdopen(dup(1), "w");  // simavr chatters on standard output
  setlinebuf(out);
  if (argc != 3 || !freopen("/dev/null", "w", stdout)) return 2;
  serial = atoi(argv[2]);
  fcntl(serial, F_SETFL, O_NONBLOCK);
  fcntl(0, F_SETFL, O_NONBLOCK);

  static elf_firmware_t firmware;
  if (elf_read_firmware(argv[1], &firmware)) return 2;
  firmware.frequency = CYCLES_PER_US * 1000000;
  avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  avr_load_firmware(avr, &firmware);
  avr->sleep = no_sleep;
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT),
                          send_byte, NULL);
  power_on();

  uint64_t ports = -1;
  while (avr_run(avr) != cpu_Crashed) {
    if (reset_wanted) {
      reset_wanted = 0;
      avr_reset(avr);
      power_on();
    }
    uint64_t now;  // the direction and output registers of ports B, C and D, and two inputs
    memcpy(&now, avr->data + PORTS[1].ddr, sizeof now);
    now &= 0xFFFF00FFFF00FFFF;
    if (now != ports) settle();
    ports = now;
  }
  return 1;
}
