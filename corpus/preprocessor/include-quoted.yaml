about: A quoted name is found beside the shader before it is in an -I folder.
args: -T cs_6_0 -E main -I inc
hlsl: |
  #include "slots.hlsli"
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
files:
  slots.hlsli: |
    #define RS "CBV(b1)"
  inc/slots.hlsli: |
    #define RS "CBV(b2)"
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
