about: Both compilers expand a macro that is the operand of __has_include.
args: -T cs_6_0 -E main
hlsl: |
  #define PRESENT "slots.hlsli"
  #define ABSENT "other.hlsli"
  #if __has_include(PRESENT) && !__has_include(ABSENT)
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
files:
  slots.hlsli: |
    // Only its presence matters.
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
