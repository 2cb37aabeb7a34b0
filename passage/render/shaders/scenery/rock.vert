// A butte, a boulder or an arch, as one strip that winds round it ring by ring. The mesh is smooth
// and coarse. rock.frag carves its outline and gives it its relief.
//
// Each is a tube round a spine, which is straight or else bent into an arch.

#include "scenery/scenery.glsl"

out vec3 normal, sideways, ray;
out vec3 spot;  // in the picture of rock; and the depth to which its outline is carved, in radii

const int SIDES = 10, RINGS = 5;
const float TILE = 64.0;  // m of rock in that picture
const float LUMPS = 0.2;  // share of its radius that it may lack
const float CARVED = 5.0;  // m, at most
const float DRIFT = 0.12;  // radii that a boulder wanders

// At each ring: the share of the radius, the share of the height, and the slope of the normal.
const vec3 BUTTE[6] = vec3[](
    vec3(1.0, 0.0, 0.3), vec3(0.87, 0.28, 0.08), vec3(0.84, 0.62, 0.06),
    vec3(0.76, 0.9, 0.35), vec3(0.52, 0.985, 1.8), vec3(0.0, 1.0, 50.0));

// A boulder rolls slowly about a level axis.
vec3 tumbled(Prop p, vec2 roll, vec3 own) {
    return yawed(p, vec3(own.x, roll.x * own.y - roll.y * own.z, roll.y * own.y + roll.x * own.z));
}

void main() {
    Prop p = prop();
    vec4 luck = luckOf(p, 0);

    // The strip's first and last vertices are doubled, which parts it from its neighbours.
    int n = clamp(gl_VertexID % COUNT - 1, 0, COUNT - 3), ring = n / (2 * SIDES + 2) + n % 2;
    float x = float(ring) / float(RINGS), turns = float(n / 2 % (SIDES + 1)) / float(SIDES);
    vec2 waves = sin(TAU * (vec2(2.0, 3.0) * turns + luck.xy) + vec2(2.5, -3.5) * x * luck.zw);
    float radius = p.radius * (1.0 - LUMPS * (0.5 + dot(waves, vec2(0.3, 0.2))));
    vec3 around = towards(TAU * turns), girdle = vec3(around.z, 0.0, -around.x), own, outwards;
    vec2 arc = direction(0.5 * TAU * (p.span > 0.0 ? clamp((5.0 * x - 1.0) / 3.0, 0.0, 1.0) : x));
    float repeats = max(floor(0.8 * TAU * p.radius / TILE + 0.5), 1.0);

    if (p.floats > 0.5) {
        vec3 squash = vec3(0.6 + 0.3 * luck.x, 1.0, 0.8), ball = around * arc.x + UP * arc.y;
        own = ball * squash * (mix(0.9 * p.radius, radius, arc.x) * (1.0 - DRIFT));
        outwards = ball / squash;
        spot.xy = repeats * vec2(turns, 0.5 * x) + luck.xy;
    } else if (p.span > 0.0) {
        vec3 spoke = vec3(-arc.y, arc.x, 0.0);
        outwards = spoke * around.x + vec3(0.0, 0.0, around.z);
        girdle = spoke * around.z - vec3(0.0, 0.0, around.x);
        float leg = p.height - p.span - p.radius;
        own = spoke * p.span + outwards * radius + UP * (leg * float(ring % RINGS > 0));
        float along = p.span * clamp(float(ring), 1.0, 4.0) + leg * (float(ring / RINGS) - float(ring == 0));
        spot.xy = vec2(turns, along / TILE) + luck.xy;
    } else {
        vec3 shape = BUTTE[ring];
        own = around * (radius * shape.x) + UP * (p.height * shape.y * (1.0 - 0.05 * shape.x * (1.0 + waves.x)));
        outwards = around + UP * shape.z;
        spot.xy = vec2(turns * repeats + luck.x, (own.y + p.radius * (1.0 - shape.x)) / TILE);
    }
    spot.z = min(CARVED / p.radius, 0.3);

    float rolled = p.floats * TAU * (luck.z + passes(0.008 + 0.02 * luck.w));
    vec2 roll = vec2(cos(rolled), sin(rolled));
    normal = tumbled(p, roll, normalize(outwards));
    sideways = tumbled(p, roll, girdle);
    ray = p.foot + tumbled(p, roll, own) + p.floats * p.radius * vec3(DRIFT * roll.x, 1.0 + DRIFT * roll.y, 0.0);
    stand(p, ray);
}
