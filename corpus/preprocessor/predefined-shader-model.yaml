about: Both compilers define the minor number of the shader model.
args: -T cs_6_5 -E main
hlsl: |
  #if __SHADER_TARGET_MINOR == 5
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
