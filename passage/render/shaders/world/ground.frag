// Water, a dark plain or distant cloud. Each shows the reflection layer, which holds what a flat
// mirror would give back, and so melts into the horizon.
//
// A ripple tilts the mirror, which shifts the image up or down. Ripples that are smaller than a
// pixel shift it every way at once, and so draw a light out into a streak.

#include "frame.glsl"
#include "dither.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

uniform sampler2D noise, source;

in vec3 ray;
out vec4 colour;

const vec2 SWELL = vec2(2.0, 9.0);  // tiles of the largest ripples in a CLOUD_TILE, in x and z
const float WAVELENGTH = 2.0;       // m, of those
const float SKEW = 3.0;             // tiles by which their crests slant, each octave the other way
const float CLOUD_LENGTH = 30.0;    // m across a billow of distant cloud

const float TILT = 0.07 ;    // rad by which a steep ripple shifts the image
const float STREAK = 0.03 ;  // rad over which unseen ripples spread it
const float FACETS = 0.55;   // how much brighter a ripple is for facing away from the eye
const float WATER_GLOW = 0.05, CLOUD_GLOW = 0.1;  // their own light
const float GLINT = 0.5;     // of the path of light under the planet

// The tilt of the water here, from about -0.5 to 0.5. An octave fades out where it would shimmer.
float ripples(vec2 spot, float footprint) {
    float tilt = 0.0, size = WAVELENGTH, steepness = 1.0, breeze = 0.0;
    vec2 tiles = SWELL;
    float skew = SKEW;
    for (float octave = 0.0; octave < frame.octaves; octave++) {
        float drift = passes(0.012 + 0.012 * octave);
        vec4 pattern = texture(noise, spot * tiles + vec2(0.0, skew * spot.x + drift)) - 0.5;
        if (octave == 0.0) breeze = 0.8 + 2.0 * pattern.g;
        tilt += steepness * pattern.b * (1.0 - smoothstep(0.15, 0.7, footprint / size));
        tiles *= 2.0;
        skew *= -2.0;
        size *= 0.5;
        steepness *= 0.8;
    }
    return tilt * breeze;
}

// Crests that are tilted just so catch the planet, in a path from the horizon to the eye.
vec3 glint(vec3 look, float tilt) {
    vec3 side = vec3(cos(frame.bearing), 0.0, -sin(frame.bearing));
    float aside = dot(look, side) / (0.05 + 0.6 * frame.radius - 0.12 * look.y);
    float along = (-look.y - sin(frame.altitude)) / 0.5;
    float path = max(1.0 - aside * aside, 0.0) * max(1.0 - along * along, 0.0);
    path *= path * step(0.0, dot(look, planetCentre() * vec3(1.0, 0.0, 1.0)));
    float crests = 0.12 + smoothstep(0.05, 0.4, tilt);
    return mix(frame.lowSky, vec3(0.7), 0.4) * (GLINT * frame.planet * path * crests);
}

void main() {
    vec3 look = normalize(ray);
    float fall = 0.001 - look.y, range = frame.height / fall, footprint = range * pixel() / fall;
    vec2 spot = (frame.over.zw + look.xz * range) / CLOUD_TILE;

    // The pattern fades out and in again as water becomes cloud.
    float water = frame.mirror * frame.mirror, tilt, shade;
    if (frame.clouds > 0.5) {
        tilt = 0.0;
        shade = (texture(noise, spot).r - 0.5) / (1.0 + footprint / CLOUD_LENGTH);
    } else {
        shade = tilt = water * ripples(spot, footprint);
    }
    shade *= abs(2.0 * frame.clouds - 1.0);

    // The way in the reflection layer in which altitude rises by a radian.
    vec3 upwards = UP + look * fall;
    vec2 rising = vec2(dot(upwards, frame.right), dot(upwards, frame.up)) * frame.lens / 2.0;
    rising *= min(6.0 * fall, 1.0);
    vec2 here = vec2(dot(ray, frame.right), dot(ray, frame.up)) / dot(ray, frame.forward);
    here = 0.5 + 0.5 * here * frame.lens / overscan();
    here += (rising + 0.25 * fall * frame.lens * vec2(0.5, 0.0)) * (TILT * tilt);
    vec3 light = vec3(0.0);
    float jitter = frame.hdr * 255.0 * dither(gl_FragCoord.yx);
    for (float tap = 0.5; tap < frame.octaves; tap++) {
        float spread = (tap + jitter) / frame.octaves - 0.5;
        light += texture(source, here + rising * (STREAK * spread)).rgb / frame.octaves;
    }

    float steep = 1.0 - (1.0 - fall) * (1.0 - fall) * (1.0 - fall);
    light += frame.lowSky * ((frame.mirror * WATER_GLOW + frame.clouds * CLOUD_GLOW) * steep);
    light *= 1.0 + FACETS * shade * (0.4 + 1.3 * steep);
    light += glint(look, tilt) * water;
    colour = vec4(light + dither(gl_FragCoord.xy), 1.0) * frame.ground;
}
