about: $Globals gets its register before a cbuffer that is declared earlier.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light { float power; };
  float exposure;
  [RootSignature("CBV(b1)")]
  float main() : SV_Target { return power * exposure; }
expect:
  dxc: {message: 'Shader CBV descriptor range \(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0\) is not fully bound'}
