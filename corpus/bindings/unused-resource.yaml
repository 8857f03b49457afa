about: A resource that is only declared needs no entry.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  [RootSignature("")]
  float main() : SV_Target { return 1; }
expect:
  dxc: accepted
