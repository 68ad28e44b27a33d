-- Runs a list of commands as one, unless the lease, the epoch or the inbox has changed since the step began.
-- KEYS: lease, control, inbox, then every key that the commands use.
-- ARGV: token, epoch (or ''), inbox length (or ''), then each command as: word count, name, index in KEYS, arguments.
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 'lease_lost' end
if ARGV[2] ~= '' and (redis.call('HGET', KEYS[2], 'epoch') or '0') ~= ARGV[2] then return 'overtaken' end
if ARGV[3] ~= '' and redis.call('LLEN', KEYS[3]) ~= tonumber(ARGV[3]) then return 'overtaken' end

local at = 4
while at <= #ARGV do
  local size = tonumber(ARGV[at])
  redis.call(ARGV[at + 1], KEYS[tonumber(ARGV[at + 2])], unpack(ARGV, at + 3, at + size))
  at = at + size + 1
end
return 'done'
