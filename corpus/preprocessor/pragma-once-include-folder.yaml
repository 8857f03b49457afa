about: To DXC on Windows, a header found through -I has another path than the same one found beside a file.
args: -T cs_6_0 -E main -I .
hlsl: |
  #include "slot.hlsli"
  #include <slot.hlsli>
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
files:
  slot.hlsli: |
    #pragma once
    #ifdef RS
    #undef RS
    #define RS "CBV(b2)"
    #else
    #define RS "CBV(b1)"
    #endif
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 1}]}}
