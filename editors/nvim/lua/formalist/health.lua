local M = {}

local function check_program(command)
  if type(command) ~= 'table' then
    return vim.health.info('The server is started by a function of your own')
  end
  local program = vim.fn.exepath(command[1])
  if program == '' then
    return vim.health.error(('`%s` was not found'):format(command[1]), {
      'Run `uv tool install .` or `pipx install .` in the Formalist source folder.',
      'If it is installed, give its path: see :help formalist-program',
    })
  end
  -- The command may have a launcher in front, such as `uv run formalist server`.
  local asking = vim.tbl_map(function(word)
    return word == 'server' and '--version' or word
  end, command)
  local result = vim.system(asking, { text = true }):wait(30000)
  if result.code == 0 then
    vim.health.ok(('%s at %s'):format(vim.trim(result.stdout), program))
  else
    vim.health.error(('`%s` failed'):format(table.concat(asking, ' ')), result.stderr)
  end
end

local function check_clients()
  local clients = vim.lsp.get_clients({ name = 'formalist' })
  for _, client in ipairs(clients) do
    vim.health.ok(('Running for %s'):format(client.root_dir or 'single files'))
  end
  if #clients > 0 then
    return
  elseif vim.lsp.is_enabled and not vim.lsp.is_enabled('formalist') then
    vim.health.warn('Not enabled', "Add `vim.lsp.enable('formalist')` to your init.lua.")
  else
    local filetypes = table.concat(vim.lsp.config.formalist.filetypes, ', ')
    vim.health.info('Not running. It starts with a file of one of these types: ' .. filetypes)
  end
end

function M.check()
  vim.health.start('Formalist')
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.health.error('Neovim 0.11 or later is needed')
  end
  check_program(vim.lsp.config.formalist.cmd)
  check_clients()
end

return M
