about: A name in angle brackets is found in an -I folder, and not beside the shader.
args: -T cs_6_0 -E main -I inc
hlsl: |
  #include <slots.hlsli>
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
files:
  slots.hlsli: |
    #define RS "CBV(b1)"
  inc/slots.hlsli: |
    #define RS "CBV(b2)"
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 2}]}}
