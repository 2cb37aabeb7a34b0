// Motes that drift in and around the tunnel, a few to each station, and streak as the car passes.

#include "ride/lighting.glsl"
#include "ride/neon.glsl"

const vec2 RADII = vec2(0.012, 0.05);
const float EXPOSURE = 16.0;  // of their streaks, in shutters

void main() {
    int index = gl_VertexID / 6;
    int row = rowInSight(index / SPARKS, 1, 0, SPARK_REACH * frame.back);
    Station s = station(row);
    int spark = int(s.luck) * SPARKS + index % SPARKS;
    vec4 where = chance(spark), how = chance(~spark);

    vec2 bearing = direction(TAU * (where.x + frame.spins * passes(0.07 * (how.x - 0.5))));
    vec3 onwards = onwardsAt(s);
    vec3 point = s.axis + inPlane(s, bearing * s.size * (0.5 + 1.3 * where.y));
    point += onwards * STEP * where.z;

    float range = length(point);
    float twinkle = 0.8 + 0.2 * sin(TAU * (how.y + passes(0.5 + 0.5 * how.z)));
    float brightness = smoothstep(0.0, 0.1, s.sparks - where.w) * twinkle * 1.2;
    brightness *= inReach(float(row), SPARK_REACH) * smoothstep(1.0, 3.0, range);
    vec3 colour = mix(how.w < 0.35 ? s.trackColour : s.hoopColour, vec3(1.0), 0.1);
    float size = mix(RADII.x, RADII.y, how.y * how.y);
    float radius = neon(point, Tube(colour, colour, brightness, size, 0.0, 0.0, SPECK));

    // Both ends are kept at one range, which leaves the streak as the eye would see it.
    vec3 arm = (normalize(point + onwards * (EXPOSURE * streak() + 0.02)) * range - point) / 2.0;
    vec3 sideways = normalize(cross(arm, point)), lengthways = cross(point / range, sideways);
    vec2 corner = 2.0 * squareCorner(gl_VertexID) - 1.0;
    float lit = dot(arm, lengthways) * sign(radius);
    put(point + lengthways * (lit + radius) * corner.x + sideways * radius * corner.y);

    along = vec4(0.5 - 0.5 * corner.x, corner.y, radius / (2.0 * (lit + radius) + 1e-6), 0.0);
}
