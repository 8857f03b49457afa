about: A const global that is not static is in $Globals, despite its initialiser.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  const float exposure = 2;
  [RootSignature("")]
  float main() : SV_Target { return exposure; }
expect:
  dxc: {message: 'Shader CBV descriptor range \(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0\) is not fully bound'}
ignored_warnings: Initializer of external global
