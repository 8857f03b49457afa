about: A -D flag and the predefined target macros choose between signatures.
args: -T cs_6_0 -E main -D WIDE=2
hlsl: |
  #if WIDE > 1 && __SHADER_TARGET_MAJOR >= 6
  [RootSignature("CBV(b2)")]
  #else
  [RootSignature("CBV(b1)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 2}]}}
