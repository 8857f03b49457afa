about: A constant buffer's fault is reported before a sampler's.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Texture2D<float> map : register(t0);
  SamplerState wrap : register(s2);
  cbuffer Light : register(b1) { float power; };
  [RootSignature("DescriptorTable(SRV(t0))")]
  float main() : SV_Target { return map.Sample(wrap, 0.5) * power; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1\)'}
