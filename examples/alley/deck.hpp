// The lane seen from above, in Box2D. x runs from the foul line to the pit, and y across.
#pragma once

#include <box2d/box2d.h>

#include <array>
#include <cmath>
#include <cstdint>

class Deck {
public:
    // In units of about four inches. The lane is shortened to fit the window.
    static constexpr float length = 42, half_width = 5.2f, gutter = 2.3f;
    static constexpr float ball_radius = 1.07f, pin_radius = 0.68f;

    Deck() {
        b2BodyDef fixed;
        b2Body *walls = world.CreateBody(&fixed);
        for (float y : {-half_width - gutter, half_width + gutter}) {
            b2EdgeShape wall;
            wall.SetTwoSided({0, y}, {length, y});
            walls->CreateFixture(&wall, 0);
        }
    }

    // Where a pin stands. Pin 1 is index 0, as in a mask.
    static b2Vec2 spot(int index) {
        const int row = index < 1 ? 0 : index < 3 ? 1 : index < 6 ? 2 : 3;
        const int place = index - row * (row + 1) / 2;
        return {length - 10 + 2.6f * row, 3.0f * place - 1.5f * row};
    }

    // Sweeps the deck and sets the pins in the mask.
    void set_pins(uint32_t mask) {
        remove(ball);
        for (int i = 0; i < 10; i++) {
            remove(pins[i]);
            if (mask >> i & 1) pins[i] = add_disc(spot(i), pin_radius, 1.5f, 0.9f);
        }
    }

    void release(float y, float angle) {
        ball = add_disc({ball_radius, y}, ball_radius, 7, 0);
        ball->SetLinearVelocity({30 * std::cos(angle), 30 * std::sin(angle)});
        steps = 0;
    }

    // Moves on by a sixtieth of a second. Returns whether the throw has played out.
    bool step() {
        world.Step(1.0f / 60, 8, 3);
        const b2Vec2 at = ball->GetPosition();
        if (std::abs(at.y) > half_width && at.x < spot(0).x) { // The gutter keeps the ball.
            ball->SetTransform({at.x, std::copysign(half_width + gutter / 2, at.y)}, 0);
            ball->SetLinearVelocity({30, 0});
        }
        return ++steps > 150;
    }

    // The pin sensors: a pin stands if it is still on its spot.
    uint32_t standing() const {
        uint32_t mask = 0;
        for (int i = 0; i < 10; i++)
            if (pins[i] && b2Distance(pins[i]->GetPosition(), spot(i)) < 0.4f) mask |= 1u << i;
        return mask;
    }

    b2Body *ball = nullptr;
    std::array<b2Body *, 10> pins{};

private:
    b2Body *add_disc(b2Vec2 at, float radius, float mass, float drag) {
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.position = at;
        body.linearDamping = drag;
        body.bullet = true;
        b2CircleShape circle;
        circle.m_radius = radius;
        b2Body *disc = world.CreateBody(&body);
        disc->CreateFixture(&circle, mass / (b2_pi * radius * radius))->SetRestitution(0.7f);
        return disc;
    }

    void remove(b2Body *&body) {
        if (body) world.DestroyBody(body);
        body = nullptr;
    }

    b2World world{{0, 0}};
    int steps = 0;
};
