about: A shader without a signature has nothing to be compared with.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  float main() : SV_Target { return power; }
expect:
  dxc: dropped
