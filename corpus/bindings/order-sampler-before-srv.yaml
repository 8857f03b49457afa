about: A sampler's fault is reported before a texture's.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Texture2D<float> map : register(t0);
  SamplerState wrap : register(s2);
  [RootSignature("")]
  float main() : SV_Target { return map.Sample(wrap, 0.5); }
expect:
  dxc: {id: dxc-unbound-resource, message: 'sampler .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=2\)'}
