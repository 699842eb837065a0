vim.api.nvim_create_user_command('FormalistFixAll', function()
  require('formalist').fix_all()
end, { desc = 'Apply every safe Formalist fix in this buffer' })
