about: Both compilers define the stage of the profile, and a name for each stage.
args: -T cs_6_0 -E main
hlsl: |
  #if __SHADER_TARGET_STAGE == __SHADER_STAGE_COMPUTE && __SHADER_STAGE_COMPUTE == 5
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
