/* Feeds any datagram to the robot's parser, and runs what it has read through a tick. docs/simulators.md has the command. */
#include <assert.h>

#include "../src/torcs_rl/sim/torcs/robot.c"

int LLVMFuzzerTestOneInput(const unsigned char *data, size_t size) {
    char *text = strndup((const char *)data, size); /* of just that size, so that any overrun shows */
    read_group(text, "(init ", RAYS, seat->ray_angles);
    read_answer(text);
    free(text);
    Segment road = {.width = 12};
    Car car = {.gear = (int)(size % 12) - 2};
    car.place.segment = &road, car.speed_x = size % 90;
    seat->ticks_left = 2; /* in the middle of a held answer, so that it needs no socket */
    drive(0, &car, NULL);
    assert(isfinite(car.accel + car.brake + car.clutch + car.steer));
    return 0;
}
