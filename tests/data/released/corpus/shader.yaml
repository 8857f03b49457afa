about: A whole shader.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")] void main();
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: dropped
