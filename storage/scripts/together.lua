-- Runs a list of commands as one, and gives each one's reply. Unlike MULTI, it is one request, on a cluster too.
-- ARGV: each command as: word count, name, index in KEYS, arguments.
local replies, at = {}, 1
while at <= #ARGV do
  local size = tonumber(ARGV[at])
  replies[#replies + 1] = redis.call(ARGV[at + 1], KEYS[tonumber(ARGV[at + 2])], unpack(ARGV, at + 3, at + size))
  at = at + size + 1
end
return replies
