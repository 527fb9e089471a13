/* A TORCS robot that is an SCR server for up to ten cars, on loopback, and waits for each client at every tick.
 *
 * An exchange costs more than the physics of a tick, so an answer may say more than SCR's controls:
 * (ticks N) holds it for N ticks, (delay D) applies each tick's controls D ticks late, and
 * (shift_points RPM KMH ...) has the robot work gear and clutch as driver/gearbox.py does.
 * The state after a held answer is no SCR text either, but "(trackPos binary)" and the readings as floats.
 * A state in text ends with (lapValid 0) or 1: TORCS's own verdict on the lap so far, to which a test holds ours.
 * The file in TORCS_RL_FIELD gets every other robot's car at each tick, as floats: its place on the grid, readings and controls.
 *
 * Debian ships no TORCS headers, so the structs below name only the fields that we use, at their offsets in
 * 64-bit stock TORCS 1.3.7. check_layout() stops the race if the running TORCS has others.
 */
#include <arpa/inet.h>
#include <dlfcn.h>
#include <errno.h>
#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#define NAME "torcs_rl"
#define SEATS 10
#define MOST_CARS 16
#define READINGS 79
#define RAYS 19
#define RANGE 200.0
#define FOCUS_LIMIT 90 /* degrees, beyond which it is off */
#define MAX_DELAY 5
#define MAX_GEARS 8
#define POLLS 2000 /* a few milliseconds */
#define AT(offset, ...) struct { char before_##offset[offset]; __VA_ARGS__; }

enum { FIRST_OPPONENT = 8, FIRST_RAY = 49, FIRST_FOCUS = 74 }; /* among the readings */
enum { RIGHT_TURN = 1, LEFT_TURN = 2, STRAIGHT = 3 };

typedef union Segment {
    AT(12, int kind);
    AT(24, float length, width);
    AT(44, float radius);
    AT(120, float start_heading);
    AT(232, union Segment *next, *previous);
} Segment;

typedef union {
    AT(48, int segment_count);
    AT(56, float length);
    AT(144, Segment *last_segment);
} Track;

typedef struct {
    Segment *segment;
    int kind;
    float along; /* m on a straight, rad in a turn */
    float to_right, offset, to_left;
} Place;

typedef union {
    int grid_place;
    AT(68, char model[32]);
    AT(328, float x, y, z, roll, pitch, yaw, speed_x, speed_y, speed_z);
    AT(544, Place place);
    AT(688, _Bool lap_counts);
    AT(704, double lap_time, last_lap_time, earlier_laps_time);
    AT(748, int race_position);
    AT(788, float from_start);
    AT(860, char module[32]);
    AT(920, struct { float spin; char rest[84]; } wheels[4]);
    AT(1344, int gear; float fuel, revs);
    AT(1496, int damage);
    AT(1536, float steer, accel, brake, clutch; int wanted_gear);
    AT(2656, void *robot);
} Car;

typedef union {
    int car_count;
    AT(40, double time);
    AT(56, Car **cars);
} Situation;

typedef struct {
    void *new_track, *new_race, *end_race, *drive, *pit_stop, *shutdown;
    int index;
} Robot;

typedef struct {
    char *name, *description;
    int (*init)(int, Robot *);
    unsigned interface_id;
    int index;
    char rest[8];
} Module;

typedef struct {
    double accel, brake, clutch, gear, steer, focus;
} Controls;

typedef struct {
    Robot *robot;
    int server, ticks_left, delay, gears, wants_binary;
    Controls answer, queue[MAX_DELAY + 1]; /* the newest first */
    double shift_points[2 * MAX_GEARS], ray_angles[RAYS], focus_angle;
    float focus_ready_at; /* rounds as in scr_server */
} Seat;

static Seat seats[SEATS], *seat = seats; /* the one that TORCS is calling */
static struct { double raced, from_start; int has_started; } odometers[MOST_CARS];
static Track *track;
static float (*ground_height)(Place *);
static FILE *field_log;

static void fail(const char *reason) {
    fprintf(stderr, NAME ": %s\n", reason);
    exit(3);
}

/* Range finders */

static double curvature(const Segment *segment) {
    if (segment->kind == STRAIGHT) return 1e-12; /* one formula then serves lines and circles */
    return (segment->kind == LEFT_TURN ? 1.0 : -1.0) / segment->radius;
}

static double metres_along(const Place *place) {
    return place->segment->kind == STRAIGHT ? place->along : place->along * place->segment->radius;
}

static double angle_to_track(const Car *car) {
    const Segment *segment = car->place.segment;
    return remainder(segment->start_heading + curvature(segment) * metres_along(&car->place) - car->yaw, 2 * M_PI);
}

/* The root of k t^2 + 2 half_b t + c at which it rises (sign 1) or falls (-1), if it lies past `from`. */
static double exit_distance(double k, double half_b, double c, double sign, double from) {
    double discriminant = half_b * half_b - k * c;
    if (discriminant < 0) return INFINITY;
    double root = sign * sqrt(discriminant);
    double t = sign * half_b > 0 ? -c / (half_b + root) : (root - half_b) / k;
    return t > from - 1e-3 ? t : INFINITY;
}

/* The method of sim/embedded/rays.py: all rays walk the segments together, in each segment's own frame. */
static void cast(const Car *car, const double *degrees, int count, double *ranges) {
    double angle = angle_to_track(car);
    for (int direction = 1; direction >= -1; direction -= 2) {
        double dx[RAYS], dy[RAYS], entered[RAYS], x = 0, y = car->place.offset;
        int flying = 0;
        for (int ray = 0; ray < count; ray++) {
            double heading = -angle - degrees[ray] * M_PI / 180;
            dx[ray] = direction * cos(heading), dy[ray] = sin(heading);
            entered[ray] = dx[ray] >= 0 ? 0 : INFINITY;
            if (dx[ray] >= 0) ranges[ray] = RANGE, flying++;
        }
        const Segment *segment = car->place.segment;
        double length = direction > 0 ? segment->length - metres_along(&car->place) : metres_along(&car->place);
        for (int walked = 0; flying && walked < track->segment_count; walked++) {
            double k = curvature(segment), edge = segment->width / 2, half_sine = sin(k * length / 2);
            double sine = sin(k * length), cosine = 1 - 2 * half_sine * half_sine;
            double c = k * (x * x + y * y - edge * edge) - 2 * y;
            double from_end_x = x - sine / k, from_end_y = y - 2 * half_sine * half_sine / k;
            double next_x = from_end_x * cosine + from_end_y * sine;
            for (int ray = 0; ray < count; ray++) {
                if (entered[ray] >= RANGE) continue;
                double half_b = k * x * dx[ray] + (k * y - 1) * dy[ray];
                double hit = fmin(exit_distance(k, half_b, c + 2 * edge, -1, entered[ray]),
                                  exit_distance(k, half_b, c - 2 * edge, 1, entered[ray]));
                double ahead = dx[ray] * cosine + dy[ray] * sine;
                dy[ray] = dy[ray] * cosine - dx[ray] * sine, dx[ray] = ahead;
                entered[ray] = ahead > 0 ? -next_x / ahead : INFINITY;
                if (hit <= entered[ray] + 1e-3) ranges[ray] = fmin(fabs(hit), RANGE), entered[ray] = INFINITY;
                flying -= entered[ray] >= RANGE;
            }
            x = next_x, y = from_end_y * cosine - from_end_x * sine;
            segment = direction > 0 ? segment->next : segment->previous;
            length = segment->length;
        }
    }
}

/* The protocol */

/* In the order of SENSOR_LAYOUT in driver/signals.py. */
static const struct { const char *name; int count; } SENSORS[] = {
    {"angle", 1}, {"curLapTime", 1}, {"damage", 1}, {"distFromStart", 1}, {"distRaced", 1}, {"fuel", 1}, {"gear", 1},
    {"lastLapTime", 1}, {"opponents", 36}, {"racePos", 1}, {"rpm", 1}, {"speedX", 1}, {"speedY", 1}, {"speedZ", 1},
    {"track", RAYS}, {"trackPos", 1}, {"wheelSpinVel", 4}, {"z", 1}, {"focus", 5}, {NULL, 0},
};

static void send_readings(const double *readings, int lap_counts) {
    char datagram[2048], *end = datagram; /* a number takes 14 characters at most, and the names under 200 */
    if (seat->wants_binary) end = stpcpy(end, "(trackPos binary)");
    for (int sensor = 0; SENSORS[sensor].name; sensor++) {
        if (!seat->wants_binary) end += sprintf(end, "(%s", SENSORS[sensor].name);
        for (int i = 0; i < SENSORS[sensor].count; i++, readings++) {
            if (seat->wants_binary) end = (char *)memcpy(end, &(float){*readings}, sizeof(float)) + sizeof(float);
            else end += sprintf(end, " %.6g", *readings);
        }
        if (!seat->wants_binary) end = stpcpy(end, ")");
    }
    if (!seat->wants_binary) end += sprintf(end, "(lapValid %d)", lap_counts);
    send(seat->server, datagram, end - datagram + !seat->wants_binary, 0);
}

/* All but the range finders, which read -1. */
static void read_car(Car *car, const Situation *race, double *out) {
    __auto_type odometer = odometers + car->grid_place % MOST_CARS;
    if (odometer->has_started) odometer->raced += remainder(car->from_start - odometer->from_start, track->length);
    odometer->from_start = fmax(car->from_start, 0), odometer->has_started = 1;
    double track_pos = 2 * car->place.offset / car->place.segment->width, raced = odometer->raced;
    double readings[READINGS] = {
        angle_to_track(car), car->lap_time, car->damage, car->from_start, raced, car->fuel, car->gear, car->last_lap_time,
        [FIRST_OPPONENT ... FIRST_OPPONENT + 35] = RANGE,
        car->race_position, car->revs * 10, car->speed_x * 3.6, car->speed_y * 3.6, car->speed_z * 3.6,
        [FIRST_RAY ... FIRST_RAY + RAYS - 1] = -1,
        track_pos, car->wheels[0].spin, car->wheels[1].spin, car->wheels[2].spin, car->wheels[3].spin,
        car->z - ground_height(&car->place),
        [FIRST_FOCUS ... FIRST_FOCUS + 4] = -1,
    };
    for (int i = 0; i < race->car_count; i++) {
        double dx = race->cars[i]->x - car->x, dy = race->cars[i]->y - car->y;
        double bearing = remainder(car->yaw - atan2(dy, dx), 2 * M_PI) * 180 / M_PI; /* to the right */
        if (race->cars[i] == car || !isfinite(bearing)) continue;
        double *sector = readings + FIRST_OPPONENT + (int)((180 + bearing) / 10) % 36;
        *sector = fmin(*sector, hypot(dx, dy));
    }
    memcpy(out, readings, sizeof readings);
}

static void log_field(const Situation *race) {
    static double logged_at = NAN;
    if (!field_log || race->time == logged_at) return;
    logged_at = race->time;
    for (int i = 0; i < race->car_count; i++) {
        Car *car = race->cars[i];
        if (strncmp(car->module, NAME, 32) == 0) continue;
        double readings[READINGS];
        float row[1 + READINGS + 6] = {
            car->grid_place, [1 + READINGS] = car->accel, car->brake, car->clutch, car->wanted_gear, car->steer,
        };
        read_car(car, race, readings);
        for (int reading = 0; reading < READINGS; reading++) row[1 + reading] = readings[reading];
        fwrite(row, sizeof row, 1, field_log);
    }
}

static void send_state(Car *car, const Situation *race, int focus_fires) {
    double readings[READINGS], centre = seat->focus_angle;
    read_car(car, race, readings);
    if (fabs(2 * car->place.offset / car->place.segment->width) <= 1) cast(car, seat->ray_angles, RAYS, readings + FIRST_RAY);
    if (focus_fires) cast(car, (double[]){centre - 2, centre - 1, centre, centre + 1, centre + 2}, 5, readings + FIRST_FOCUS);
    send_readings(readings, car->lap_counts);
}

/* Reads up to `count` finite numbers after `opening`, and returns how many there were. */
static int read_group(const char *text, const char *opening, int count, double *values) {
    const char *at = strstr(text, opening);
    if (!at) return 0;
    at += strlen(opening);
    for (int i = 0; i < count; i++) {
        char *after;
        double value = strtod(at, &after);
        if (after == at || !isfinite(value)) return i;
        values[i] = fmin(fmax(value, -1e6), 1e6), at = after;
    }
    return count;
}

static double control(const char *text, const char *opening, double missing) {
    read_group(text, opening, 1, &missing);
    return missing;
}

static void read_answer(const char *text) {
    seat->answer = (Controls){control(text, "(accel ", 0), control(text, "(brake ", 0), control(text, "(clutch ", 0),
                        control(text, "(gear ", 1),  control(text, "(steer ", 0), control(text, "(focus ", 0)};
    seat->ticks_left = control(text, "(ticks ", 1);
    seat->wants_binary = seat->ticks_left > 1;
    seat->delay = fmin(fmax(control(text, "(delay ", 0), 0), MAX_DELAY);
    seat->gears = read_group(text, "(shift_points ", 2 * MAX_GEARS, seat->shift_points) / 2;
}

/* Waits for a handshake, or else for anything but one. */
static const char *receive(int handshake, struct sockaddr_in *sender) {
    static char text[1024];
    for (int tries = 0;; tries++) {
        int polling = tries < POLLS ? MSG_DONTWAIT : 0; /* a core that has slept is slow to wake */
        socklen_t sender_size = sizeof *sender;
        ssize_t size = recvfrom(seat->server, text, sizeof text - 1, polling, (struct sockaddr *)sender, &sender_size);
        if (size < 0 && errno != EINTR && errno != EAGAIN) fail("the client has gone");
        if (size < 0) {
            sched_yield();
            continue;
        }
        text[size] = 0;
        if ((strncmp(text, "SCR", 3) == 0) == handshake) return text;
    }
}

/* The rule of driver/gearbox.py, to which a test holds it. */
static void shift(const Car *car) {
    int gear = fmin(fmax(car->gear, 1), seat->gears);
    const double *points = seat->shift_points + 2 * (gear - 1);
    double up_rpm = points[0], up_kmh = points[1], rpm = car->revs * 10, kmh = car->speed_x * 3.6;
    seat->answer.gear = gear, seat->answer.clutch = 0.02;
    if (gear < seat->gears && (kmh > up_kmh || (rpm > up_rpm && kmh > 0.9 * up_kmh))) seat->answer.gear++;
    else if (gear > 1 && kmh < 0.86 * points[-1]) seat->answer.gear--;
    else if (gear == 1 && kmh < 0.63 * up_kmh) seat->answer.clutch = 0.66;
}

/* What TORCS calls */

static void check_layout(const Car *car) {
    const char *models = getenv("TORCS_RL_CAR"); /* those of the race, with blanks between */
    int fits = sizeof(void *) == 8 && car->robot == seat->robot && models && car->model[0] &&
               memchr(car->model, 0, 32) && strstr(models, car->model) &&
               strncmp(car->module, NAME, 32) == 0 && track->segment_count > 0 && track->length > 0;
    double length = 0;
    int car_is_on_track = 0;
    const Segment *segment = track->last_segment;
    for (int i = 0; fits && i < track->segment_count; i++, segment = segment->next) {
        length += segment->length;
        car_is_on_track |= segment == car->place.segment;
    }
    if (!fits || !car_is_on_track || fabs(length - track->length) > 1)
        fail("this TORCS does not have the memory layout of 64-bit stock 1.3.7");
}

static void new_track(int index, Track *loaded, void *car_file, void **setup) {
    track = loaded;
    *setup = NULL;
}

static void new_race(int index, Car *car) {
    seat = seats + index;
    check_layout(car);
    void *tools = dlopen("librobottools.so", RTLD_NOW);
    ground_height = tools ? dlsym(tools, "_Z14RtTrackHeightLP10tTrkLocPos") : NULL;
    if (!ground_height) fail("this TORCS lacks RtTrackHeightL in librobottools.so");
    if (!field_log && getenv("TORCS_RL_FIELD")) field_log = fopen(getenv("TORCS_RL_FIELD"), "wb");
    char *ports = getenv("TORCS_RL_PORT"); /* one for each seat */
    int port = 3001 + index;
    for (int i = 0; ports && i <= index; i++) port = strtol(ports, &ports, 10);
    struct sockaddr_in client, address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    seat->server = socket(AF_INET, SOCK_DGRAM, 0);
    if (bind(seat->server, (struct sockaddr *)&address, sizeof address)) fail("the port is in use");
    for (int age = 0; age <= MAX_DELAY; age++) seat->queue[age].brake = 1;
    for (int i = 0; i < RAYS; i++) seat->ray_angles[i] = 10 * i - 90;
    read_group(receive(1, &client), "(init ", RAYS, seat->ray_angles);
    if (connect(seat->server, (struct sockaddr *)&client, sizeof client)) fail("cannot answer the client");
    send(seat->server, "***identified***", 17, 0);
}

static void drive(int index, Car *car, const Situation *race) {
    seat = seats + index;
    log_field(race);
    double time = car->earlier_laps_time + car->lap_time;
    int on_road = fabs(car->place.offset) <= car->place.segment->width / 2;
    int focus_fires = on_road && time >= seat->focus_ready_at && fabs(seat->focus_angle) <= FOCUS_LIMIT;
    if (focus_fires) seat->focus_ready_at = time + 1;
    if (--seat->ticks_left <= 0) {
        struct sockaddr_in client;
        send_state(car, race, focus_fires);
        read_answer(receive(0, &client));
    }
    if (seat->gears) shift(car);
    memmove(seat->queue + 1, seat->queue, MAX_DELAY * sizeof *seat->queue);
    seat->queue[0] = seat->answer;
    Controls due = seat->queue[seat->delay];
    car->accel = due.accel, car->brake = due.brake, car->clutch = due.clutch, car->steer = due.steer;
    car->wanted_gear = due.gear, seat->focus_angle = trunc(due.focus);
}

static void end_race(void) {}

static void shut_down(int index) {
    if (field_log) fflush(field_log);
    send(seats[index].server, "***shutdown***", 15, 0);
}

static int init(int index, Robot *robot) {
    seats[index].robot = robot;
    *robot = (Robot){new_track, new_race, end_race, drive, NULL, shut_down, index};
    return 0;
}

int torcs_rl(Module *modules) {
    for (int i = 0; i < SEATS; i++) modules[i] = (Module){strdup(NAME), strdup("SCR server"), init, .index = i};
    return 0;
}
