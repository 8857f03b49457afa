about: $Globals gets its register before a cbuffer that is declared earlier.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light { float power; };
  float exposure;
  [RootSignature("CBV(b1)")]
  float main() : SV_Target { return power * exposure; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0\)'}
