/* Preloaded into TORCS, to film a race with nobody at the keys.
 *
 * It presses Enter through the menus, gives TORCS a clock that moves on by one frame with each picture, however long
 * that took to draw, and copies each picture to the file in TORCS_RL_FRAME: a count of frames, then RGBA from the bottom up.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

#define ORIGINAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

enum { ENTER = 13, PRESSES = 4 /* the title, Race, Quick Race, New Race */, PAUSE_MS = 200 };
enum { GL_UNSIGNED_BYTE = 0x1401, GL_RGBA = 0x1908 };

typedef void OnKey(unsigned char key, int x, int y);
void glutTimerFunc(unsigned milliseconds, void (*callback)(int), int value) __attribute__((weak));
void glReadPixels(int x, int y, int width, int height, unsigned format, unsigned type, void *pixels) __attribute__((weak));

static OnKey *on_key;
static int width, height, rate, is_early;
static struct { uint64_t count; char pixels[]; } *frame;

static void press_enter(int presses_left) {
    on_key(ENTER, 0, 0);
    if (presses_left > 1) glutTimerFunc(PAUSE_MS, press_enter, presses_left - 1);
}

void glutKeyboardFunc(OnKey *callback) {
    if (callback) on_key = callback;
    ORIGINAL(glutKeyboardFunc)(callback);
}

void glutMainLoop(void) {
    sscanf(getenv("TORCS_RL_PICTURE"), "%d %d %d %d", &width, &height, &rate, &is_early);
    int file = open(getenv("TORCS_RL_FRAME"), O_RDWR);
    frame = mmap(NULL, sizeof *frame + 4 * width * height, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (frame == MAP_FAILED) perror("torcs_rl: cannot share frames"), exit(3);
    glutTimerFunc(PAUSE_MS, press_enter, PRESSES);
    ORIGINAL(glutMainLoop)();
}

static void copy_picture(void) { glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, frame->pixels); }

void glutSwapBuffers(void) {
    if (frame && !is_early) copy_picture();
    if (frame) frame->count++;
    if (!frame) ORIGINAL(glutSwapBuffers)(); /* nobody looks at the screen */
}

double torcs_clock(void) __asm__("_Z11GfTimeClockv");
double torcs_clock(void) {
    /* TORCS draws, reads the clock, races on, and only then shows the picture. A driver wants it before the racing. */
    if (frame && is_early && frame->count) copy_picture();
    return frame ? (double)frame->count / rate : 0;
}
