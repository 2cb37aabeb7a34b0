// Water, a dark plain or distant cloud. Each shows the reflection layer, which holds what a flat
// mirror would give back, and so melts into the horizon.
//
// A ripple tilts the mirror, which shifts the image up or down. Ripples that are smaller than a
// pixel shift it every way at once, and so draw a light out into a streak.

#include "frame.glsl"
#include "dither.glsl"

uniform sampler2D noise, source;

in vec3 ray, mirrored;
in vec4 glitter;
in vec3 glintColour;
out vec4 colour;

// Tiles of noise in a CLOUD_TILE, for the largest ripples. Their crests lie askew.
const mat2 SWELL = mat2(2.0, 3.0, 0.0, 9.0);
const mat2 FINER = mat2(2.0, -1.0, 0.0, 2.0);  // from each octave to the next
const float WAVELENGTH = 2.0;     // m, of the largest
const float CLOUD_LENGTH = 30.0;  // m across a billow of distant cloud

const float TILT = 0.06;    // rad by which a steep ripple shifts the image
const float STREAK = 0.02;  // rad over which unseen ripples spread it
const float FACETS = 0.7;   // how much brighter a ripple is for facing away from the eye
const float WATER_GLOW = 0.06, CLOUD_GLOW = 0.1;  // their own light

// The share of a pattern that shows. It fades out where it would shimmer.
float resolved(float size, float footprint) {
    return clamp(1.25 - 1.8 * footprint / size, 0.0, 1.0);
}

// The tilt that the finer ripples add, from about -0.5 to 0.5.
float wavelets(vec2 spot, float footprint) {
    float tilt = 0.0, size = WAVELENGTH, steepness = 1.0;
    for (int octave = 1; octave < OCTAVES; octave++) {
        spot = FINER * spot;
        size *= 0.5;
        steepness *= 0.8;
        float height = texture(noise, spot + vec2(0.0, passes(0.012 * float(octave + 1)))).b - 0.5;
        tilt += steepness * height * resolved(size, footprint);
    }
    return tilt;
}

// Crests that are tilted just so catch the planet, in a path from the horizon to the eye.
float glint(float scale, float fall, float tilt, float unresolved) {
    float aside = glitter.x * scale / (0.035 + 0.45 * frame.radius + 0.14 * fall);
    float along = 1.7 * (fall - 0.7 * glitter.z);
    float path = max(1.0 - aside * aside, 0.0) * max(1.0 - along * along, 0.0) * step(0.0, glitter.y);
    return glitter.w * path * path * clamp(4.0 * tilt + 0.4 * unresolved, 0.1, 1.0);
}

void main() {
    float scale = inversesqrt(dot(ray, ray));
    vec3 look = ray * scale;
    float fall = 0.001 - look.y, range = frame.height / fall, footprint = range * pixel() / fall;
    vec2 spot = (frame.over.zw + look.xz * range) / CLOUD_TILE;

    // The pattern fades out and in again as water becomes cloud.
    bool isCloud = frame.clouds > 0.5;
    vec4 pattern = texture(noise, isCloud ? spot : SWELL * spot + vec2(0.0, passes(0.012))) - 0.5;
    float water = frame.mirror * frame.mirror * max(1.0 - 2.0 * frame.clouds, 0.0);
    float tilt = pattern.b * resolved(WAVELENGTH, footprint) + wavelets(SWELL * spot, footprint);
    // The breeze comes in patches. It is lighter under a low camera, which enlarges the ripples.
    tilt *= min(0.45 + frame.height / 50.0, 1.0) * water * frame.wind * (0.8 + 2.0 * pattern.g);
    float shade = tilt + max(2.0 * frame.clouds - 1.0, 0.0) * pattern.r * resolved(CLOUD_LENGTH, 0.2 * footprint);

    // The way in the reflection layer in which altitude rises by a radian.
    vec3 upwards = UP + look * fall;
    vec2 rising = vec2(dot(upwards, frame.right), dot(upwards, frame.up)) * frame.lens * min(3.0 * fall, 0.5);
    vec2 here = mirrored.xy / mirrored.z + (rising + vec2(0.15 * fall * frame.lens.x, 0.0)) * (TILT * tilt);
    vec3 light = vec3(0.0);
    float unresolved = 1.0 - 0.8 * resolved(0.25 * WAVELENGTH, footprint), streak = STREAK * unresolved;
    float jitter = OCTAVES > 1 ? 255.0 * dither(gl_FragCoord.yx) : 0.0;
    for (int tap = 0; tap < OCTAVES; tap++) {
        float spread = (float(tap) + 0.5 + jitter) / float(OCTAVES) - 0.5;
        light += texture(source, here + rising * (streak * spread)).rgb / float(OCTAVES);
    }

    float steep = 1.0 - (1.0 - fall) * (1.0 - fall) * (1.0 - fall);
    light += frame.lowSky * ((frame.mirror * WATER_GLOW + frame.clouds * CLOUD_GLOW) * steep);
    light *= 1.0 + FACETS * shade * (0.5 + 1.0 * steep);
    light = mix(light, glintColour, glint(scale, fall, tilt, unresolved) * water);
    colour = vec4(light + dither(gl_FragCoord.xy), 1.0) * frame.ground;
}
