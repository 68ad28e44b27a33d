-- Takes an event in exactly once: deduplicate, limit, enqueue, and queue help ahead of everything else.
local receipt, rate, control, inbox, urgent, work, send = unpack(KEYS)
local digest, event, help, barrier, per_minute, depth, ttl, receipt_ttl, oldest, most_help = unpack(ARGV)

if not redis.call('SET', receipt, 1, 'NX', 'EX', receipt_ttl) then return 'duplicate' end

if per_minute ~= '0' then
  local count = redis.call('INCR', rate)
  if count == 1 then redis.call('EXPIRE', rate, 60) end
  if count > tonumber(per_minute) or redis.call('LLEN', inbox) >= tonumber(depth) then
    local told = redis.call('HGET', control, 'told_of_limit')
    local minute = tostring(math.floor(redis.call('TIME')[1] / 60))
    redis.call('HSET', control, 'told_of_limit', minute)
    redis.call('EXPIRE', control, ttl)
    return told == minute and 'still_limited' or 'limited'
  end
end

local epoch = redis.call('HINCRBY', control, 'epoch', barrier)
redis.call('RPUSH', inbox, epoch .. '|' .. event)
redis.call('XADD', work, 'MINID', oldest, '*', 'c', digest)
if help ~= '' then
  redis.call('RPUSH', urgent, epoch .. '|' .. help)
  redis.call('LTRIM', urgent, -most_help, -1)
  redis.call('XADD', send, 'MINID', oldest, '*', 'c', digest)
end
for _, key in ipairs({control, inbox, urgent, work, send}) do redis.call('EXPIRE', key, ttl) end
return 'accepted'
