// Each line of output says which branch was taken.
#define TWO 2
#define HALF(x) ((x) / 2)
#define HAS_TWO defined(TWO)
#if TWO + 3 * 4 == 14 && HALF(9) == 4 && 7 % 4 == 3 && -7 / 2 == -3
arithmetic
#endif
#if (1 << 40) > 0x7fffffff && 010 == 8 && 0b11 == 3 && 'A' == 65 && 10UL == 10
literals
#endif
#if -1 < 0 && !(-1 < 0u) && ~0 == -1 && -8 >> 1 == -4 && (6 & 3 | 8 ^ 1) == 11
signs
#endif
#if defined TWO && defined(HALF) && !defined MISSING && MISSING == 0 && HAS_TWO && true && !false
names
#endif
#if (0 && 1 / 0) || (1 ? 2 : 1 / 0) == 2 && (0 ? 1 : 0 ? 2 : 3) == 3
short_circuits
#endif
#if 0
#error never reached
#if 1 / 0
#else
wrong
#endif
it's not even HLSL
#elif TWO == 1
wrong
#elif TWO == 2
second_elif
#elif 1
wrong
#else
wrong
#endif
#ifdef TWO
#  ifndef TWO
wrong
#  else
nested
#  endif
#endif
#if defined(__hlsl_dx_compiler) || __SHADER_TARGET_MAJOR != 6 || __SHADER_TARGET_STAGE != __SHADER_STAGE_LIBRARY
wrong
#elif __has_include("once.hlsli") && !__has_include("absent.hlsli")
predefined
#endif
