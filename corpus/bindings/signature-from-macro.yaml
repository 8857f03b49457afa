about: The signature of -rootsig-define is compared like that of the attribute.
args: -T ps_6_0 -E main -rootsig-define RS
validate: true
hlsl: |
  #define RS "CBV(b2)"
  cbuffer Light : register(b1) { float power; };
  float main() : SV_Target { return power; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1\)'}
