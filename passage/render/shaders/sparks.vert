// Motes that drift in and around the tunnel, a few to each station, and streak as the car passes.

#include "lighting.glsl"
#include "stick.glsl"

void main() {
    int row = int(frame.place - frame.behind * frame.reach * SPARK_SIGHT) + stickIndex() / SPARKS;
    Station s = station(row);
    int spark = number(row) * SPARKS + stickIndex() % SPARKS;
    vec4 where = chance(spark), how = chance(~spark);

    float turns = floor(how.x * 9.0) - 4.0;
    vec2 bearing = direction(TAU * (where.x + turns * frame.cycle));
    vec3 onwards = onwardsAt(s);
    vec3 point = s.axis + inPlane(s, bearing * s.size * (0.5 + 1.3 * where.y));
    point += onwards * STEP * where.z;

    float range = length(point);
    float twinkle = 0.8 + 0.2 * sin(TAU * (how.y + frame.cycle * floor(60.0 + 60.0 * how.z)));
    float brightness = smoothstep(0.0, 0.1, s.sparks - where.w) * twinkle * 1.3;
    brightness *= inSight(frame.place + (float(row) - frame.place) / SPARK_SIGHT);
    brightness *= smoothstep(1.0, 3.0, range);

    // Both ends are kept at one range, which leaves the streak as the eye would see it.
    vec3 tail = normalize(point + onwards * (2.0 * streak() + 0.02)) * range;
    vec3 colour = mix(how.w < 0.35 ? s.trackColour : s.hoopColour, vec3(1.0), 0.25);
    stick(point, tail, Tube(colour, brightness, 0.014 + 0.035 * how.y * how.y, 2.5, 0.0));
}
