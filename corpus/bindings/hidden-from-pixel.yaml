about: A pixel shader does not see an entry for the vertex stage.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("CBV(b1, visibility=SHADER_VISIBILITY_VERTEX)")]
  float main() : SV_Target { return power; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1\)'}
