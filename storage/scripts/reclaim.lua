-- Keeps this consumer's wake-ups its own, takes over those that nobody keeps, and forgets consumers that are gone.
-- Gives the id and conversation of each one taken over.
-- ARGV: group, consumer, idle ms of an abandoned wake-up, idle ms of a gone consumer, then the ids being worked on.
local stream, group, me = KEYS[1], ARGV[1], ARGV[2]
local consumers = redis.pcall('XINFO', 'CONSUMERS', stream, group)
if consumers.err then return {} end

for at = 5, #ARGV do redis.call('XCLAIM', stream, group, me, 0, ARGV[at], 'JUSTID') end

local taken = {}
for _, id in ipairs(redis.call('XAUTOCLAIM', stream, group, me, ARGV[3], '0', 'COUNT', 200, 'JUSTID')[2]) do
  local entry = redis.call('XRANGE', stream, id, id)[1]
  if entry then taken[#taken + 1] = {id, entry[2][2]} else redis.call('XACK', stream, group, id) end
end

for _, consumer in ipairs(consumers) do
  local name, pending, idle = consumer[2], consumer[4], consumer[6]
  if name ~= me and pending == 0 and idle >= tonumber(ARGV[4]) then
    redis.call('XGROUP', 'DELCONSUMER', stream, group, name)
  end
end
return taken
