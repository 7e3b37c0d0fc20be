// Bowls a game and scores a word. With the shared library on the loader's path:
//   mcs -unsafe include/tallykit.cs examples/csharp/Example.cs -out:Example.exe && mono Example.exe

using System;
using System.Runtime.InteropServices;
using System.Text;
using Tallykit;
using static Tallykit.Native;

static unsafe class Example
{
    static string Message(int status) => Marshal.PtrToStringAnsi((IntPtr)tally_status_message(status)) ?? "";

    static void Check(int status)
    {
        if (status != TALLY_OK) throw new InvalidOperationException(Message(status));
    }

    static void Main()
    {
        tally_game game;
        Check(tally_game_init(&game, TALLY_RULES_TEN_PIN));
        Console.WriteLine($"11 pins: {Message(tally_game_roll(&game, 11))}");
        foreach (int pins in new[] { 10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8 })
            Check(tally_game_roll(&game, pins));
        Check(tally_game_bowl(&game, new tally_ball { kind = TALLY_BALL_COUNT, value = 1 }));

        tally_scoresheet sheet;
        Check(tally_game_scoresheet(&game, &sheet));
        tally_frame* frames = &sheet.frames_0;
        for (int i = 0; i < TALLY_FRAMES; i++) Console.Write($"{frames[i].total} ");
        int score;
        Check(tally_game_score(&game, &score));
        Console.WriteLine($"= {score}");

        // A length counts UTF-8 bytes: "Bären" has five characters and six bytes.
        byte[] code = Encoding.UTF8.GetBytes("de"), word = Encoding.UTF8.GetBytes("Bären");
        tally_alphabet german;
        fixed (byte* text = code) Check(tally_alphabet_init(&german, text, (UIntPtr)code.Length));
        fixed (byte* text = word)
            Check(tally_alphabet_score(&german, text, (UIntPtr)word.Length, &score, null));
        Console.WriteLine($"Bären: {score}");
    }
}
